"""The page in headless Chromium."""

import asyncio
import base64
import contextlib
import io
import threading

import pytest
from aiohttp.test_utils import TestServer
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from caterpillar.tools.boards import boards
from caterpillar.tools.problem import Problem
from caterpillar.tools.settings import Settings
from caterpillar.tools.web import pictures
from caterpillar.tools.web.chromium import launch_options
from caterpillar.tools.web.server import STATIC, make_app

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    try:
        options = launch_options(pictures.OPEN_FILES)
    except Problem as problem:
        pytest.skip(str(problem))
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser


@contextlib.contextmanager
def served(speed):
    """The address of a server with a thread of its own."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    server = TestServer(make_app(boards()["cpx"], Settings(), speed, seed=1))
    asyncio.run_coroutine_threadsafe(server.start_server(), loop).result()
    try:
        yield str(server.make_url("/"))
    finally:
        asyncio.run_coroutine_threadsafe(server.close(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@contextlib.contextmanager
def visit(browser, speed, **device):
    """The page, which must log no error. A breach of its content policy would be one."""
    with served(speed) as address, browser.new_page(**device) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda entry: entry.type == "error" and errors.append(entry.text))
        page.goto(address)
        expect(page.get_by_role("log")).to_contain_text("A new game")
        yield page
        assert not errors


def test_a_game_is_won_by_clicking(browser):
    with visit(browser, speed=60) as page:
        page.get_by_role("radio", name="3", exact=True).click()
        log = page.get_by_role("log")
        expect(log).to_contain_text("A new game: Dice, for 3 players.")
        for _ in range(1000):
            if "wins!" in log.inner_text():
                break
            page.get_by_role("button", name="Button big").click(force=True)
            page.wait_for_timeout(50)

        story, won, _ = log.inner_text().partition(" wins!")
        assert won
        winner = story.splitlines()[-1]
        assert story.count(f"{winner} adds the ") == 6
        page.reload()
        expect(log).to_contain_text(f"{winner} wins!")


def test_keys_and_fingers_hold_buttons_and_notes_sound(browser):
    with visit(browser, speed=4, has_touch=True) as page:
        page.evaluate(
            "() => { OscillatorNode.prototype.start = () => { document.title = 'A note'; };"
            "OscillatorNode.prototype.stop = () => {}; }"
        )
        held = page.locator(".cap.down")
        page.keyboard.down("a")
        page.keyboard.down(" ")
        expect(held).to_have_count(2)
        page.keyboard.up("a")
        page.keyboard.up(" ")
        expect(held).to_have_count(0)

        fingers = []
        for button in page.get_by_role("button", name="Button").all():
            box = button.bounding_box()
            fingers.append({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})
        touch = page.context.new_cdp_session(page)
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        expect(held).to_have_count(3)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(held).to_have_count(0)

        power = page.get_by_role("switch", name="Power")
        power.press("Enter")
        expect(power).not_to_be_checked()
        power.press("Enter")
        expect(page).to_have_title("A note")


def test_every_board_lights_up_and_fits_a_phone(browser):
    with visit(browser, speed=10, viewport={"width": 390, "height": 844}) as page:
        for board in boards().values():
            page.get_by_role("radio", name=board.name, exact=True).click()
            drawing = page.get_by_role("group", name=board.name, exact=True)
            expect(drawing.locator(".light:not([style*='--strength: 0;'])").first).to_be_attached()
            for button in drawing.get_by_role("button").all():
                box = button.bounding_box()
                assert min(box["width"], box["height"]) >= 32
                assert 0 <= box["x"] <= 390 - box["width"]
            assert page.evaluate("() => document.documentElement.scrollWidth") == 390


def test_the_manuals_picture_shows_the_screen_in_its_place(browser):
    view = pictures.mid_game(boards()["pybadge"], "dice", 0)
    with browser.new_page() as page:
        page.goto((STATIC / "studio.html").as_uri())
        portrait = pictures.portrait(page, view, 600)
        box = page.get_by_role("img", name="Screen").bounding_box()
    shown = portrait.crop((box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]))
    sent = Image.open(io.BytesIO(base64.b64decode(view["screen"]))).convert("RGB")
    assert max(shown.getcolors(1 << 24))[1] == max(sent.getcolors(1 << 24))[1] != (0, 0, 0)
