// The picture is an animation that is paused, and this sets its time.
const $ = id => document.getElementById(id);
const nav = document.querySelector("nav"), picture = document.querySelector("main");
const stops = [...$("stops").children].map(({dataset, textContent}) =>
  ({start: +dataset.start, hold: +dataset.hold, caption: textContent}));
const first = BigInt(nav.dataset.first), rest = +nav.dataset.rest, last = stops.length - 1;
const animations = picture.getAnimations({subtree: true});
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let step = 0, frame, timer, addressing;

const numberOf = index => first + BigInt(index);
const isPlaying = () => $("play").ariaPressed === "true";

function seek(time) {
  for (const animation of animations) animation.currentTime = time;
}

// go shows a step. With moving, the step after this one is reached by way of its move.
function go(to, moving) {
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  const from = step, {start, hold} = stops[step = Math.max(0, Math.min(to, last))];
  const arrive = () => {
    seek(start + rest / 2);
    if (step === last) $("play").ariaPressed = false;
    if (isPlaying()) timer = setTimeout(() => go(step + 1, true), hold);
  };
  announce();
  if (!moving || step !== from + 1 || calm.matches) return arrive();
  const setsOut = stops[from].start + stops[from].hold + rest, began = performance.now();
  const move = () => {
    const time = setsOut + performance.now() - began;
    if (time >= start) return arrive();
    seek(time);
    frame = requestAnimationFrame(move);
  };
  move();
}

function announce() {
  const count = `${numberOf(step)} / ${numberOf(last)}`, {caption} = stops[step];
  $("slider").value = step;
  $("slider").ariaValueText = $("said").textContent = caption || count;
  $("count").textContent = count;
  $("previous").ariaDisabled = step === 0;
  $("next").ariaDisabled = step === last;
  // Browsers allow only so many changes of address a minute, and none in a sandboxed frame.
  clearTimeout(addressing);
  addressing = setTimeout(() => {
    try {
      if (step > 0 || location.hash) history.replaceState(null, "", `#${numberOf(step)}`);
    } catch {}
  }, 100);
}

function choose(to, moving) {
  $("play").ariaPressed = false;
  go(to, moving);
}

function toggle() {
  if (isPlaying()) return choose(step);
  $("play").ariaPressed = true;
  go(step === last ? 0 : step + 1, true);
}

const next = $("next").onclick = () => choose(step + 1, true);
const previous = $("previous").onclick = () => choose(step - 1);
$("play").onclick = toggle;
$("slider").oninput = () => choose(+$("slider").value);

const keys = {
  ArrowRight: next, PageDown: next, ArrowLeft: previous, PageUp: previous,
  Home: () => choose(0), End: () => choose(last), " ": toggle,
};
onkeydown = event => {
  const pressesButton = event.key === " " && event.target.matches("button");
  if (!keys[event.key] || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
};

let touched;
picture.onpointerdown = event => touched = event.pointerType !== "mouse" && event.isPrimary ? event : null;
picture.onpointerup = event => {
  const swipe = 40, across = touched ? event.clientX - touched.clientX : 0;
  if (Math.abs(across) > swipe) (across < 0 ? next : previous)();
};

onhashchange = () => choose(/^#\d+$/.test(location.hash) ? Number(BigInt(location.hash.slice(1)) - first) : 0);
$("count").style.minWidth = `${2 * `${numberOf(last)}`.length + 2}ch`;
nav.hidden = false;
onhashchange();
