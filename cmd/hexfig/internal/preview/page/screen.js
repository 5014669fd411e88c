const $ = id => document.getElementById(id);

// The screen shows a picture. While the camera moves, the screen only stretches the pixels that it has.
// Once the camera rests, it fetches the whole sheet at that scale or, from close by, the part in view.
export class Screen {
  #picture = null;
  #loading = null; // the image that is on its way
  #closeUpOf = null; // the part of the sheet that the close-up covers
  #resting;

  constructor(camera, replaced) {
    this.camera = camera;
    this.replaced = replaced;
  }

  // show takes null for no picture, and then clears the screen at once.
  show(picture) {
    this.#picture = picture;
    if (picture) return this.#sharpen();
    this.#abandon();
    this.#dropCloseUp();
    $("picture").replaceWith(Object.assign(new Image(), {id: "picture", alt: "", hidden: true}));
    this.replaced(null);
  }

  follow() {
    this.#place($("picture"), this.camera.picture.sheet);
    if (this.#closeUpOf) this.#place($("close-up"), this.#closeUpOf);
    this.#abandon();
    this.#resting = setTimeout(() => this.#sharpen(), 150);
  }

  #place(element, box) {
    const {x, y} = this.camera.toStage(box), {zoom} = this.camera;
    const snap = length => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`; // or the image blurs
    const [left, top, width, height] = [x, y, box.width * zoom, box.height * zoom].map(snap);
    Object.assign(element.style, {left, top, width, height});
  }

  async #sharpen() {
    const picture = this.#picture, {camera} = this;
    this.#abandon();
    if (!picture) return;
    const scale = camera.zoomFor(picture) * devicePixelRatio;
    const whole = `pictures/${picture.id}?step=${picture.step}&scale=${Math.min(scale, picture.largestScale) || 1}`;
    if (whole !== $("picture").getAttribute("src")) {
      const image = await this.#load(whole);
      if (!image) return;
      $("picture").replaceWith(Object.assign(image, {id: "picture", alt: picture.description}));
      this.#dropCloseUp();
      return this.replaced(picture); // the camera then frames it, which leads back here for the close-up
    }
    const part = camera.visible;
    if (!picture.hexWidth || scale <= picture.largestScale || !part) return this.#dropCloseUp();
    const {x, y, width, height} = part;
    const closeUp = `step=${picture.step}&scale=${scale}&of=${[x, y, x + width, y + height]}`;
    const image = await this.#load(`pictures/${picture.id}?${closeUp}`);
    if (!image) return;
    $("close-up").replaceWith(Object.assign(image, {id: "close-up", alt: ""}));
    this.#place(image, this.#closeUpOf = part);
  }

  // load decodes an image out of sight, so that a redraw never flickers. It returns null for one that
  // fails or is abandoned, so a late answer is never shown.
  async #load(src) {
    const image = this.#loading = Object.assign(new Image(), {src});
    document.body.classList.add("loading");
    const loaded = await image.decode().then(() => true, () => false);
    if (image !== this.#loading) return null;
    this.#loading = null;
    document.body.classList.remove("loading");
    document.body.classList.toggle("failed", !loaded);
    return loaded ? image : null;
  }

  #abandon() {
    clearTimeout(this.#resting);
    this.#loading?.removeAttribute("src");
    this.#loading = null;
    document.body.classList.remove("loading", "failed");
  }

  #dropCloseUp() {
    this.#closeUpOf = null;
    $("close-up").replaceWith(Object.assign(new Image(), {id: "close-up", alt: "", hidden: true}));
  }
}
