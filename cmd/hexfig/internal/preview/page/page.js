import {Camera} from "./camera.js";
import {Cursor} from "./cursor.js";
import {Screen} from "./screen.js";

const $ = id => document.getElementById(id);
const stage = $("stage"), {classList} = document.body;
const camera = new Camera(stage, () => {
  if (!camera.picture) return;
  $("actual").textContent = `${+(100 * camera.zoom).toPrecision(camera.zoom < 1 ? 2 : 3)}%`;
  screen.follow();
  cursor.draw();
});
const cursor = new Cursor(camera);
const screen = new Screen(camera, picture => {
  cursor.attach(picture);
  if (picture) camera.frame(picture);
});
// The address alone holds the view, the theme and the step, so they outlast
// a save, a reload or a restart, and no other page has a say.
const address = new URL(location);
let switches = {}, latest = null; // that is the picture

// Text from the source only ever becomes text nodes.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function show({name = $("name").textContent, picture = null, broken = false, messages = []}) {
  document.title = `${broken ? "✗ " : ""}${name} · hexfig`;
  classList.toggle("wrong", broken);
  classList.toggle("puzzle", picture?.hexWidth === 0);
  $("name").textContent = name;
  $("status").textContent = !picture ? "no picture" : broken ? "the last good picture" : picture.summary;
  $("withheld").hidden = !broken || messages.length > 0;
  showMessages(messages, broken ? "mistake" : "warning");
  latest = picture;
  showStep();
}

// A range that has shrunk shows its nearest step, but the address keeps its own for when the range grows again.
function showStep() {
  const {firstStep = 0, lastStep = 0} = latest ?? {};
  const step = Math.max(firstStep, Math.min(+address.hash.slice(1) || 0, lastStep));
  $("steps").hidden = $("step-keys").hidden = lastStep === 0;
  Object.assign($("slider"), {min: firstStep, max: lastStep, value: step});
  $("step").textContent = `${step} / ${lastStep}`;
  screen.show(latest && {...latest, step});
}

function chooseStep(step) {
  if (!latest?.lastStep) return;
  address.hash = Math.max(latest.firstStep, Math.min(step, latest.lastStep));
  history.replaceState(null, "", address);
  showStep();
}
$("slider").oninput = () => chooseStep(+$("slider").value);
onhashchange = () => chooseStep(+location.hash.slice(1) || 0);

function showMessages(messages, what) {
  $("messages").hidden = messages.length === 0;
  $("messages").open ||= what === "mistake";
  $("summary").textContent = `${messages.length} ${what}${messages.length === 1 ? "" : "s"}`;
  $("list").replaceChildren(...messages.map(message => {
    const [first, ...excerpt] = message.split("\n");
    return element("div", {}, element("p", {}, first), element("pre", {textContent: excerpt.join("\n")}));
  }));
}

const chosen = name => address.searchParams.get(name) ?? "";

// The buttons stay while the switches do: a click is lost if its button is replaced between press and release.
function offer(offered) {
  if (JSON.stringify(offered) === JSON.stringify(switches)) return;
  switches = offered;
  const button = (name, word) =>
    element("button", {id: `${name}-${word}`, name, value: word, onclick: () => choose(name, word)},
      word || `own ${name}`);
  $("switches").replaceChildren(...Object.entries(switches).map(([name, words]) =>
    element("div", {className: "group", role: "group", ariaLabel: name}, ...["", ...words].map(w => button(name, w)))));
  showChoices();
}

function showChoices() {
  for (const button of $("switches").querySelectorAll("button")) {
    button.ariaPressed = button.value === chosen(button.name);
  }
}

function choose(name, word) {
  if (word === chosen(name)) return;
  if (word) address.searchParams.set(name, word);
  else address.searchParams.delete(name);
  history.replaceState(null, "", address); // a new entry would let the Back button undo "players"
  if (name === "view") show({}); // the old view goes before its button dims, whatever the server does next
  showChoices();
  listen();
}

function chooseNext(name) {
  if (switches[name]) choose(name, switches[name][switches[name].indexOf(chosen(name)) + 1] ?? "");
}

// A browser allows a host few connections, so a hidden tab gives up its own.
let events;
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(`events${address.search}`);
  events.onopen = () => classList.remove("stopped");
  events.onerror = () => classList.add("stopped");
  events.addEventListener("switches", ({data}) => offer(JSON.parse(data)));
  events.addEventListener("drawing", () => classList.add("drawing"));
  events.addEventListener("state", ({data}) => {
    classList.remove("drawing");
    show(JSON.parse(data));
  });
}
document.onvisibilitychange = listen;
listen();

const pointOf = event => ({x: event.offsetX, y: event.offsetY});
function pointAt(event) {
  cursor.snaps = true;
  cursor.moveTo(camera.toFigure(pointOf(event)));
}

let held = null; // where the pointer went down, or was last dragged to
stage.onpointerdown = event => {
  if (event.button !== 0 || !event.isPrimary) return;
  held = pointOf(event);
  stage.setPointerCapture(event.pointerId);
  pointAt(event);
};
stage.onpointermove = event => {
  if (!held) return pointAt(event);
  const dx = event.offsetX - held.x, dy = event.offsetY - held.y, tremor = 4;
  if (!event.isPrimary || !stage.classList.contains("dragged") && Math.hypot(dx, dy) < tremor) return;
  stage.classList.add("dragged");
  held = pointOf(event);
  camera.pan(dx, dy);
};
stage.onpointerup = () => {
  if (held && !stage.classList.contains("dragged")) cursor.copy();
};
stage.onlostpointercapture = () => {
  held = null;
  stage.classList.remove("dragged");
};
stage.onpointerleave = event => {
  if (event.pointerType === "mouse") cursor.moveTo(null);
};
stage.onwheel = event => {
  event.preventDefault();
  const speed = event.deltaMode ? 0.06 : event.ctrlKey ? 0.01 : 0.002; // by lines; a pinch; by pixels
  camera.zoomBy(Math.exp(-event.deltaY * speed), camera.toFigure(pointOf(event)), pointOf(event));
};

// A button that the mouse has clicked would keep the focus, and take Enter for itself.
document.onclick = event => {
  if (event.detail > 0 && event.target.closest("button, summary")) stage.focus();
};

const zoomOnChosenHex = factor => camera.zoomBy(factor, cursor.hex?.centre);
const zoomStep = Math.SQRT2, panStep = 80;
const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
const keys = {
  "+": $("in").onclick = () => zoomOnChosenHex(zoomStep),
  "-": $("out").onclick = () => zoomOnChosenHex(1 / zoomStep),
  "0": $("fit").onclick = () => camera.fit(),
  "1": $("actual").onclick = () => zoomOnChosenHex(1 / camera.zoom),
  "=": () => keys["+"](),
  ",": $("previous").onclick = () => chooseStep(+$("slider").value - 1),
  ".": $("next").onclick = () => chooseStep(+$("slider").value + 1),
  pageup: () => keys[","](),
  pagedown: () => keys["."](),
  t: () => chooseNext("theme"),
  v: event => event.repeat || chooseNext("view"), // a key held a little too long would run on to "gm"
  m: () => $("messages").open = !$("messages").open,
  escape: () => cursor.moveTo(null),
};

document.onkeydown = event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === $("slider") && arrows[event.key]) return;
  const arrow = arrows[event.key], key = keys[event.key.toLowerCase()];
  if (arrow && !$("messages").contains(event.target)) {
    stage.focus();
    if (camera.picture?.hexWidth && !event.shiftKey) cursor.step(...arrow);
    else camera.pan(-panStep * arrow[0], -panStep * arrow[1]);
  } else if (event.key === "Enter" && !event.target.matches("button, summary")) {
    cursor.snaps = false;
    cursor.copy();
  } else if (key) {
    key(event);
  } else {
    return;
  }
  event.preventDefault();
};
