// Connects the page to the simulated toy. The toy decides everything; this only shows and tells.

import { Board } from "./board.js";
import { Fingers } from "./fingers.js";
import { Panel } from "./panel.js";
import { clearRecord, record } from "./record.js";
import { pluck } from "./sound.js";

const RETRY_MS = 1000;

const notice = document.getElementById("notice");
const place = document.getElementById("board");
const board = new Board(place);
const fingers = new Fingers(place, send);
const panel = new Panel(send, () => place.focus({ preventScroll: true }));
let socket;

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  const view = {};
  socket = new WebSocket(`ws://${location.host}/toy`);
  socket.onopen = () => {
    notice.textContent = "";
    clearRecord();
  };
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    Object.assign(view, news);
    board.show(news);
    if (news.layout) fingers.use(news.layout.buttons);
    if (news.choice || "powered" in news) panel.show(view, board.hints);
    if (news.lines?.length) record(news.lines);
    news.tones?.forEach(pluck);
  };
  socket.onclose = () => {
    notice.textContent ||= "The toy has stopped. Run “make web” or “caterpillar web” again.";
    setTimeout(connect, RETRY_MS);
  };
}

connect();
