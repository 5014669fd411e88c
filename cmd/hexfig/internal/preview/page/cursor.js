// The cursor marks one hex. The server knows the geometry and the spelling, so
// the cursor only holds a point of the figure and asks what is there.
export class Cursor {
  point = null;
  hex = null;
  #picture = null;
  #asking = null;

  constructor(camera) {
    this.camera = camera;
    for (const id of ["outline", "tip", "spelling", "note"]) this[id] = document.getElementById(id);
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
      const answer = picture && at && fetch(`pictures/${picture.id}/hex?at=${at}`).then(response => response.json());
      const hex = await answer?.catch(() => null) ?? null;
      if (picture !== this.#picture || JSON.stringify(hex) === JSON.stringify(this.hex)) continue;
      this.hex = hex;
      this.draw();
    }
  }

  // step moves to the next hex. Across the rows, two hexes are equally near;
  // the point stays off centre, so that repeated steps zigzag in a straight line.
  async step(dx, dy) {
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
    const copied = await navigator.clipboard.writeText(this.hex.spelling).then(() => true, () => false);
    this.draw(copied ? "copied" : "the browser refused to copy it");
  }

  draw(remark) {
    const {hex, tip, camera} = this;
    const corners = (hex?.corners ?? []).map(corner => camera.toStage(corner));
    this.outline.setAttribute("points", corners.map(({x, y}) => `${x},${y}`).join(" "));
    tip.hidden = !hex;
    this.spelling.textContent = hex?.spelling;
    this.note.textContent = remark ?? hex?.note;
    if (!hex) return;
    this.outline.classList.toggle("empty", hex.empty);
    tip.classList.toggle("copied", remark === "copied");
    const within = (at, room) => `${Math.max(4, Math.min(at, room - 4))}px`;
    const top = Math.min(...corners.map(corner => corner.y));
    const {clientWidth, clientHeight} = camera.stage;
    tip.style.left = within(camera.toStage(hex.centre).x - tip.offsetWidth / 2, clientWidth - tip.offsetWidth);
    tip.style.top = within(top - tip.offsetHeight - 6, clientHeight - tip.offsetHeight);
  }
}
