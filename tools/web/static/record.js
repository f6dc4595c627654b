// The record: a log that screen readers follow, and its latest line above the board.

const KEPT_LINES = 200;

const log = document.getElementById("record");
const latest = document.getElementById("latest");

export function record(lines) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  for (const line of lines) log.appendChild(document.createElement("p")).textContent = line;
  while (log.childElementCount > KEPT_LINES) log.firstChild.remove();
  if (following) log.scrollTop = log.scrollHeight;
  latest.textContent = lines.at(-1);
}

export function clearRecord() {
  log.replaceChildren();
  latest.textContent = "";
}
