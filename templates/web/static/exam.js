// A running mock exam. The server keeps the time and the choices; this shows the one and sends the other at once.
import { post } from "./server.js";

const HEARTBEAT = 5000, LATE = 300;
const clock = document.querySelector("#clock");
const form = document.querySelector("#paper");
const stored = document.querySelector("#stored");
let endsAt = Date.now() + 1000 * clock.dataset.seconds;
let queue = Promise.resolve(), waiting = 0, unsaved = false, leaving = false;

// One request at a time, so that choices reach the server in the order they were made.
function inTurn(request) {
  waiting += 1;
  queue = queue.then(request).then(
    (reply) => {
      endsAt = Date.now() + 1000 * reply.secondsLeft;
      if (reply.ended && !leaving) location.replace(clock.dataset.results);
      return true;
    },
    () => false,
  ).then((reached) => {
    waiting -= 1;
    document.querySelector("#unreachable").hidden = reached;
  });
}

async function save() {
  const fields = new FormData(form);
  const reply = await post(form.action, fields);
  form.elements.saved.value = fields.get("typed") ?? "";
  unsaved = form.elements.typed.value !== form.elements.saved.value || form.elements.flag.checked !== fields.has("flag");
  stored.textContent = unsaved || reply.ended ? "" : "Stored";
  return reply;
}

function beat() {
  if (waiting || leaving) return;
  const { tick, place } = clock.dataset;
  inTurn(unsaved ? save : () => post(tick, place && !document.hidden ? { place } : {}));
}

function showTime() {
  const left = Math.max(0, Math.round((endsAt - Date.now()) / 1000));
  const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const padded = (number) => String(number).padStart(2, "0");
  clock.textContent = `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
  clock.classList.toggle("late", left < LATE);
  if (!left) beat();
}

form?.addEventListener("change", () => {
  const here = form.querySelector("[aria-current]");
  here.classList.toggle("answered", Boolean(form.elements.typed.value));
  here.classList.toggle("flagged", form.elements.flag.checked);
  unsaved = true;
  stored.textContent = "";
  inTurn(save);
});

form?.addEventListener("submit", (event) => {
  if (waiting) {
    event.preventDefault();
    queue.then(() => form.requestSubmit(event.submitter));
  } else if (!document.querySelector("#unreachable").hidden) {
    event.preventDefault(); // stay, with the choice, until quizgen is back
    beat();
  } else {
    leaving = true;
    setTimeout(() => (leaving = false), HEARTBEAT); // in case the student stops the page from loading
  }
});

beat();
setInterval(beat, HEARTBEAT);
setInterval(showTime, 500);
document.addEventListener("visibilitychange", beat);
