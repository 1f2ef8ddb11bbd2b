"use strict";
const element = (id) => document.getElementById(id);
const data = JSON.parse(element("data").textContent);
const last = data.steps.length;
const svg = document.querySelector("#stage svg");
const timed = [...document.querySelectorAll("[data-from]")].map((part) => (
  { part, from: Number(part.dataset.from), until: Number(part.dataset.until ?? Infinity) }));
const whole = { width: svg.width.baseVal.value, height: svg.height.baseVal.value };
let step = 1;
let timer = null;
// The point of the picture at the middle of the stage, and the pixels per unit.
let view = null;

function fitted() {
  const scale = Math.min(svg.clientWidth / whole.width, svg.clientHeight / whole.height, 1.8);
  return { x: whole.width / 2, y: whole.height / 2, scale };
}

function look(next) {
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  view = { x: clamp(next.x, 0, whole.width), y: clamp(next.y, 0, whole.height), scale: clamp(next.scale, fitted().scale / 2, 8) };
  const width = svg.clientWidth / view.scale, height = svg.clientHeight / view.scale;
  svg.setAttribute("viewBox", `${view.x - width / 2} ${view.y - height / 2} ${width} ${height}`);
}

const zoom = (factor) => look({ ...view, scale: view.scale * factor });
const pan = (right, down) => look({ ...view, x: view.x + right / view.scale, y: view.y + down / view.scale });
const nextCut = () => data.steps.findIndex((one, index) => index >= step && one[2]) + 1;

// Frames the state that a step is about, and brings it into view.
function follow(box) {
  const frame = element("current");
  frame.classList.toggle("off", !box);
  if (!box) return;
  const [x, y, width, height] = box;
  const sides = { x: x - width / 2 - 3.5, y: y - height / 2 - 3.5, width: width + 7, height: height + 7 };
  for (const name in sides) frame.setAttribute(name, sides[name]);
  const outside = (distance, room) => Math.abs(distance) * view.scale > room / 2 - 12;
  if (outside(x - view.x, svg.clientWidth)) look({ ...view, x });
  if (outside(y - view.y, svg.clientHeight)) look({ ...view, y });
}

function show(wanted) {
  step = Math.min(Math.max(wanted || 1, 1), last);
  const [narration, state] = data.steps[step - 1];
  for (const { part, from, until } of timed) part.classList.toggle("off", step < from || step >= until);
  element("count").textContent = data.count.replace("%", step) + ".";
  element("narration").textContent = narration;
  element("slider").value = step;
  element("link").href = `#step-${step}`;
  const idle = { first: step === 1, back: step === 1, next: step === last, last: step === last, cut: !nextCut() };
  for (const id in idle) element(id).setAttribute("aria-disabled", idle[id]);
  document.querySelector("tr.current")?.classList.remove("current");
  const row = element(`state-${state}`);
  row?.classList.add("current");
  if (row) element("states").scrollTop = row.offsetTop - element("states").clientHeight / 2;
  follow(data.boxes[state]);
  if (step === last) autoplay(false);
}

function go(wanted) {
  show(wanted);
  // Some browsers refuse this in a frame, or when it comes too often; the link still works.
  try { history.replaceState(null, "", `#step-${step}`); } catch { /* nothing is lost */ }
}

function autoplay(on) {
  clearInterval(timer);
  if (on && step === last) go(1);
  timer = on ? setInterval(() => go(step + 1), 1800) : null;
  element("play").textContent = on ? data.pause : data.play;
}

const actions = {
  first: () => go(1), back: () => go(step - 1), next: () => go(step + 1), last: () => go(last),
  cut: () => go(nextCut() || step), play: () => autoplay(!timer),
  "zoom-in": () => zoom(1.3), "zoom-out": () => zoom(1 / 1.3), fit: () => look(fitted()),
};
for (const id in actions) element(id).addEventListener("click", actions[id]);
element("slider").max = last;
element("slider").addEventListener("input", (event) => go(Number(event.target.value)));

const keys = { ArrowRight: "next", ArrowLeft: "back", Home: "first", End: "last", c: "cut", p: "play", "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "fit" };
const pans = { ArrowRight: [60, 0], ArrowLeft: [-60, 0], ArrowDown: [0, 60], ArrowUp: [0, -60] };
document.addEventListener("keydown", (event) => {
  const action = actions[keys[event.key] ?? keys[event.key.toLowerCase()]];
  const scrollsTable = event.target === element("states") && event.key in pans;
  if (event.ctrlKey || event.metaKey || event.altKey || scrollsTable) return;
  if (event.shiftKey && event.key in pans) pan(...pans[event.key]);
  else if (action) action();
  else return;
  event.preventDefault();
});

// One finger or the mouse pans; two fingers or the wheel zoom.
const pointers = new Map();
svg.addEventListener("pointerdown", (event) => { svg.setPointerCapture(event.pointerId); pointers.set(event.pointerId, event); });
for (const end of ["pointerup", "pointercancel"]) svg.addEventListener(end, (event) => pointers.delete(event.pointerId));
svg.addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const other = [...pointers.values()].find((pointer) => pointer !== before);
  const distance = (pointer) => Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY) || 1;
  if (other) zoom(distance(event) / distance(before));
  else pan(before.clientX - event.clientX, before.clientY - event.clientY);
  pointers.set(event.pointerId, event);
});
svg.addEventListener("wheel", (event) => { event.preventDefault(); zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15); }, { passive: false });

const linked = () => show(Number(location.hash.match(/\d+/)?.[0]));
addEventListener("hashchange", linked);
addEventListener("resize", () => look(view));
// A tree too large to read whole starts at a size that can be read.
look({ ...fitted(), scale: Math.max(fitted().scale, 0.7) });
linked();
