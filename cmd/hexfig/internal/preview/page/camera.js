// The camera takes points of the figure to the stage. A map's points count from
// its hex 0,0 and not from a corner of its sheet, so that the hexes stay where
// they are on the screen when an edit makes the sheet grow.
export class Camera {
  zoom = 1;
  // The point of the figure that is in the middle of the stage.
  target = {x: 0, y: 0};
  // Until it is moved by hand, the camera keeps the whole sheet in view.
  fitted = true;

  constructor(stage, moved) {
    this.stage = stage;
    this.moved = moved;
    new ResizeObserver(() => this.fitted ? this.fit() : moved()).observe(stage);
  }

  toStage({x, y}) {
    const {middle, target, zoom} = this;
    return {x: middle.x + (x - target.x) * zoom, y: middle.y + (y - target.y) * zoom};
  }

  toFigure({x, y}) {
    const {middle, target, zoom} = this;
    return {x: target.x + (x - middle.x) / zoom, y: target.y + (y - middle.y) / zoom};
  }

  get middle() {
    return {x: this.stage.clientWidth / 2, y: this.stage.clientHeight / 2};
  }

  // visible is the part of the sheet that is on the stage, or null for none.
  get visible() {
    const {sheet} = this.picture, from = this.toFigure({x: 0, y: 0});
    const to = this.toFigure({x: this.stage.clientWidth, y: this.stage.clientHeight});
    const x = Math.max(sheet.x, Math.floor(from.x)), y = Math.max(sheet.y, Math.floor(from.y));
    const width = Math.min(sheet.x + sheet.width, Math.ceil(to.x)) - x;
    const height = Math.min(sheet.y + sheet.height, Math.ceil(to.y)) - y;
    return width > 0 && height > 0 ? {x, y, width, height} : null;
  }

  // carry returns where a point of the framed picture lies in another, whose hexes may have another width.
  carry({x, y}, picture) {
    const growth = picture.hexWidth / this.picture?.hexWidth;
    return growth > 0 && growth < Infinity ? {x: x * growth, y: y * growth} : {x, y};
  }

  // frame keeps the same hex in the middle, unless that would leave none of the new picture in view.
  frame(picture) {
    this.target = this.carry(this.target, picture);
    this.picture = picture;
    if (this.fitted || !this.visible) this.fit();
    else this.moved();
  }

  // zoomFor returns the zoom that a picture will have once it is framed.
  zoomFor({sheet, hexWidth}) {
    if (!this.fitted) return this.zoom;
    const share = 0.86; // the rest is room to point at hexes beside the map
    const closest = hexWidth ? 2 : 1; // a puzzle has one size, and blurs past it
    const {clientWidth, clientHeight} = this.stage;
    return Math.min(closest, share * clientWidth / sheet.width, share * clientHeight / sheet.height);
  }

  fit() {
    if (!this.picture) return;
    const {x, y, width, height} = this.picture.sheet;
    this.fitted = true;
    this.zoom = this.zoomFor(this.picture);
    this.target = {x: x + width / 2, y: y + height / 2};
    this.moved();
  }

  pan(dx, dy) {
    this.target = {x: this.target.x - dx / this.zoom, y: this.target.y - dy / this.zoom};
    this.fitted = false;
    this.moved();
  }

  // zoomBy leaves a point of the figure at a point of the stage.
  zoomBy(factor, point = this.target, at = this.middle) {
    if (!this.picture) return;
    const {width, height} = this.picture.sheet;
    const furthest = Math.min(1, 100 / Math.max(width, height)), closest = 32;
    this.zoom = Math.min(closest, Math.max(furthest, this.zoom * factor));
    const now = this.toStage(point);
    this.pan(at.x - now.x, at.y - now.y);
  }

  // reveal pans just far enough to bring a point of the figure into view.
  reveal(point) {
    const {x, y} = this.toStage(point), edge = 40;
    const short = (at, size) => Math.max(0, edge - at) + Math.min(0, size - edge - at);
    const dx = short(x, this.stage.clientWidth), dy = short(y, this.stage.clientHeight);
    if (dx || dy) this.pan(dx, dy);
  }
}
