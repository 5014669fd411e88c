// The cursor marks one hex, or a spot on its rim: a corner or the middle of a side. The server knows
// the geometry and the spelling, so the cursor only holds a point of the figure and asks what is there.
export class Cursor {
  point = null;
  hex = null;
  // Only the pointer chooses spots. The keyboard turns this off, and so always has the hex.
  snaps = false;
  #picture = null;
  #asking = null;

  constructor(camera) {
    this.camera = camera;
    for (const id of ["outline", "dot", "tip", "spelling", "note"]) this[id] = document.getElementById(id);
  }

  // moveTo takes a point, or null for none. The cursor has one request out at a time,
  // and the promise resolves once the answer is about the latest point.
  moveTo(point) {
    this.point = point;
    return this.#asking ??= this.#ask().finally(() => this.#asking = null);
  }

  // attach moves the cursor to the same hex of a picture that the camera has yet to frame.
  // With no map to point at, the cursor hides at once.
  attach(picture) {
    this.#picture = picture?.hexWidth ? picture : null;
    if (!this.#picture) this.hex = null;
    this.draw();
    this.moveTo(this.point && (picture ? this.camera.carry(this.point, picture) : {...this.point}));
  }

  async #ask() {
    for (let asked; asked !== this.point;) {
      asked = this.point;
      const picture = this.#picture, at = asked && [Math.round(asked.x), Math.round(asked.y)];
      const answer = picture && at && fetch(`pictures/${picture.id}/hex?step=${picture.step}&at=${at}`)
        .then(response => response.json());
      const hex = await answer?.catch(() => null) ?? null;
      if (picture !== this.#picture) continue;
      const sameHex = JSON.stringify(hex) === JSON.stringify(this.hex);
      this.hex = hex;
      if (!sameHex || this.#text !== this.spelling.textContent) this.draw();
    }
  }

  // #spot is the one that the pointer is near, if any. Spots take under a quarter of a hex,
  // and none of a hex that is too small on the screen to aim within.
  get #spot() {
    const {hex, point, camera} = this, smallestHex = 36, longestReach = 18; // pixels of the screen
    if (!this.snaps || !hex || !point) return null;
    const width = this.#picture.hexWidth * camera.zoom, reach = Math.min(width / 9, longestReach);
    const isNear = ({x, y}) => Math.hypot(x - point.x, y - point.y) * camera.zoom <= reach;
    return width < smallestHex ? null : hex.spots.find(isNear);
  }

  get #text() {
    return (this.#spot ?? this.hex)?.spelling ?? "";
  }

  // step moves to the next hex. Across the rows, two hexes are equally near;
  // the point stays off centre, so that repeated steps zigzag in a straight line.
  async step(dx, dy) {
    this.snaps = false;
    await (this.hex ? this.#asking : this.moveTo(this.camera.toFigure(this.camera.middle)));
    if (!this.hex) return;
    const {centre, corners} = this.hex;
    const span = axis => Math.max(...corners.map(c => c[axis])) - Math.min(...corners.map(c => c[axis]));
    const flat = span("x") > span("y"), along = flat ? "y" : "x", across = flat ? "x" : "y";
    const move = {x: dx, y: dy}, lean = this.point[along] < centre[along] ? -1 : 1;
    const point = {
      [along]: centre[along] + span(along) * (move[along] + lean / 4),
      [across]: centre[across] + span(across) * move[across] * 3 / 4,
    };
    this.camera.reveal(point);
    await this.moveTo(point);
  }

  async copy() {
    await this.#asking;
    if (!this.hex) return;
    const copied = await navigator.clipboard.writeText(this.#text).then(() => true, () => false);
    this.draw(copied ? "copied" : "the browser refused to copy it");
  }

  draw(remark) {
    const {hex, tip, camera} = this, spot = this.#spot;
    const corners = (hex?.corners ?? []).map(corner => camera.toStage(corner));
    this.outline.setAttribute("points", corners.map(({x, y}) => `${x},${y}`).join(" "));
    tip.hidden = !hex;
    this.spelling.textContent = this.#text;
    this.note.textContent = remark ?? (spot ?? hex)?.note;
    camera.stage.classList.toggle("on-spot", Boolean(spot));
    if (!hex) return;
    const {x, y} = camera.toStage(spot ?? hex.centre);
    this.dot.setAttribute("transform", `translate(${x} ${y})`);
    this.outline.classList.toggle("empty", hex.empty);
    tip.classList.toggle("copied", remark === "copied");
    const within = (at, room) => `${Math.max(4, Math.min(at, room - 4))}px`;
    const top = spot ? y - 10 : Math.min(...corners.map(corner => corner.y));
    const {clientWidth, clientHeight} = camera.stage;
    tip.style.left = within(x - tip.offsetWidth / 2, clientWidth - tip.offsetWidth);
    tip.style.top = within(top - tip.offsetHeight - 6, clientHeight - tip.offsetHeight);
  }
}
