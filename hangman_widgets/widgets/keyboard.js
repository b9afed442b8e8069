// Who gets a key press. To Jupyter a letter is a command: A inserts a cell and X cuts one.
// One rule: a board takes the keys while it has the focus. It gets the focus from a click, or
// straight after its own cell was run alone, and gives it back when it leaves the screen.

const CELL = ".jp-Cell, .cell";
const FIELD = "input, textarea, select, [contenteditable=true], [role=slider]";
const projecting = (board) => !!board.popover && board.matches(":popover-open");

// The script can start before the board's other widgets are in place, or in a view that is dropped.
function whenBuilt(node, parts, action, tries = 600) {
  const board = node.closest(".hm-guarded");
  if (board && "live" in board.dataset) return;
  if (board && parts.every((part) => board.querySelector(part))) action(board);
  else if (tries) setTimeout(whenBuilt, 16, node, parts, action, tries - 1);
}

// A student's board is the keys, with whatever shares their box.
function wholeOf(board) {
  const box = board.parentElement;
  return box?.matches(".widget-box") && box.querySelectorAll(".hm-guarded").length === 1 ? wholeOf(box) : board;
}

// guard.py makes the offer. It is good for one moment: not for a pasted copy, or a reloaded page.
function offerTo(board) {
  const sent = Number(board.querySelector(".hm-guard").className.match(/hm-run-(\d+)/)?.[1]);
  if (!(sent > performance.timeOrigin)) return { until: 0 };
  return ((window.hangmanOffers ??= {})[sent] ??= { until: performance.now() + 2000 });
}

// Running a cell leaves the user in it or in the next one, which is not running and not being written.
function isWaitedFor(board) {
  const [cell, focused] = [board.closest(CELL), document.activeElement];
  const next = cell?.nextElementSibling;
  const here = [cell, next].some((each) => each?.matches(".jp-mod-active, .selected"));
  const running = next?.querySelector(".jp-InputPrompt, .input_prompt")?.textContent.includes("*");
  const writing = focused.matches(FIELD) && (!next?.contains(focused) || focused.textContent.trim());
  return document.hasFocus() && here && !running && !writing;
}

// Hand the keys back to Jupyter with the board's cell selected, and perhaps press one for it.
function leave(board, press) {
  const cell = board.closest(CELL);
  document.activeElement.blur();
  cell?.focus({ preventScroll: true });
  if (press) cell?.dispatchEvent(new KeyboardEvent("keydown", { ...press, bubbles: true, cancelable: true }));
}

// What Jupyter is to do about a key that leaves the board. Its own Shift+Enter would restart the game.
function exitFor({ key, keyCode, shiftKey, ctrlKey, metaKey, altKey, target }, board) {
  const isLast = !board.closest(CELL)?.nextElementSibling;
  if (key === "Enter" && shiftKey) return isLast ? { key: "b", keyCode: 66 } : { key: "ArrowDown", keyCode: 40 };
  if (projecting(board)) return undefined;
  const moves = (key === "ArrowUp" || key === "ArrowDown") && !target.matches("select");
  const runs = key === "Enter" && (ctrlKey || metaKey || altKey);
  return moves || runs ? { key, keyCode, ctrlKey, metaKey, altKey } : undefined;
}

function takeKeys(board, onLetter) {
  const box = board.querySelector(".hm-typing input");
  const play = (text) => [...text.normalize().trim()].forEach(onLetter);

  function onKey(event) {
    if (!board.contains(event.target) && !projecting(board)) return;
    const exit = exitFor(event, board);
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (shortcut && !exit) return;
    event.stopImmediatePropagation();
    if (!exit && event.key !== "Escape") return onTyping(event);
    event.preventDefault();
    leave(board, exit);
  }

  function onTyping(event) {
    const character = [...event.key].length === 1 && event.key !== " ";
    const startsAccent = event.key === "Dead" || event.key === "Process";
    if (!character && !startsAccent) return;
    box.focus({ preventScroll: true });
    // An accent and its letter arrive together, later, as the box's input.
    if (startsAccent || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) play(event.key);
  }

  function onInput(event) {
    if (event.isComposing) return;
    play(box.value);
    box.value = "";
  }

  // A button that is about to be disabled or hidden would drop the focus, so the box takes it.
  function onClick({ target, detail }) {
    const keepsItsPlace = target.closest(FIELD) || (!detail && !target.closest(".jupyter-button"));
    if (!wholeOf(board).contains(target) || keepsItsPlace) return;
    (getSelection().type === "Range" ? board : box).focus({ preventScroll: true });
  }

  function onScreen(entries) {
    if (!entries.at(-1).isIntersecting) return board.contains(document.activeElement) && leave(board);
    if (performance.now() > offer.until || offer !== offerTo(board) || !isWaitedFor(board)) return;
    offer.until = 0;
    box.focus({ preventScroll: true });
    board.scrollIntoView({ block: "nearest" });
  }

  // Capturing on the window comes before any of Jupyter's listeners.
  window.addEventListener("keydown", onKey, true);
  window.addEventListener("click", onClick, true);
  box.addEventListener("input", onInput);
  box.addEventListener("compositionend", onInput);
  const offer = offerTo(board);
  new IntersectionObserver(onScreen).observe(board);
  const { top, bottom } = board.getBoundingClientRect();
  board.tabIndex = -1;
  board.dataset.live = "";
  // The observer's first report is a frame away, and a quick typist is not.
  if (top < innerHeight && bottom > 0) onScreen([{ isIntersecting: true }]);
}

