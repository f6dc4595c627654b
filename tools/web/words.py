"""The game record in plain words."""

GAME_NAMES = {"dice": "Dice", "covered": "Covered dice", "cards": "Cards", "together": "Together"}

_CARDS = {
    "monday": "Monday's apple",
    "tuesday": "Tuesday's pears",
    "wednesday": "Wednesday's plums",
    "thursday": "Thursday's strawberries",
    "friday": "Friday's oranges",
    "leaf": "a leaf",
    "butterfly": "a butterfly",
}


def in_words(line: str, game: str, players: int) -> str:
    """One line of the console as a sentence. What is not part of the record stays as it is."""
    match line.split():
        case ["game" | "resume" as opening, name, _]:
            who = "you and the toy" if players == 1 else f"{players} players"
            what = "A new game" if opening == "game" else "The game goes on"
            return f"{what}: {GAME_NAMES.get(name, name)}, for {who}."
        case ["set-up", "offers", "players:", count]:
            return f"Set-up offers {count} player{'s' * (count != '1')}."
        case ["set-up", "offers", name]:
            return f"Set-up offers {GAME_NAMES.get(name, name)}."
        case [seat, *event] if seat.isdecimal():
            who = "The toy" if players == 1 and seat == "2" else f"Player {seat}"
            return _event(who, event, game) or line
    return line


def _event(who: str, event: list[str], game: str) -> str | None:
    match event:
        case ["ready"]:
            return f"{who}, press a button."
        case ["rolls" | "picks" as verb, color]:
            return f"{who} {verb} {color}."
        case ["adds", color]:
            return f"{who} adds the {color} part."
        case ["gets" | "flips" | "plays" | "draws" as verb, card]:
            food = _CARDS.get(card, f"Saturday's {card.replace('-', ' ')}")
            return f"{who} {'turns up' if verb == 'flips' else verb} {food}."
        case ["reshuffles"]:
            return f"{who} mixes the played cards into the pile."
        case ["passes"]:
            return f"{who} has nothing to draw, and passes."
        case ["wins"]:
            return f"{'Everybody' if game == 'together' else who} wins! Here is the butterfly."
    return None
