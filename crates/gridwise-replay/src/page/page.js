// Applies frames and draws them. Every rule, colour and caption comes with the data.

/**
 * @typedef {[step: number, caption: string, writes: number[][], marks: number[][], glides: number[][]]} Frame
 * @typedef {{rows: number, columns: number, start: number[], sets: (string | number[])[], frames: Frame[]}} Run
 * @typedef {{label: string, shape: string, badge: string, tint: number | null}} Mark
 * @typedef {{name: string, explanation: string, partsAt: number}} Rivalry
 * @typedef {{title: string, subject: string, panes: Run[], rivalry: Rivalry | null, values: number[],
 *   valuePaints: number[], blank: number | null, marks: Mark[], paints: string[][], legend: number[],
 *   scale: number[]}} Data
 * @typedef {{rows: number, columns: number, values: Uint32Array, marks: Uint8Array}} Grid
 */

const FRAME_MS = 900;
const GLIDE_MS = 220;
const [INK, WHITE] = ["#1c1e26", "#fff"];
/** Smaller cells are plain pixels, with no gaps or numbers. */
const DETAIL = 12;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T}
 */
function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`no ${selector}`);
  return element;
}

/** @param {string} id */
const byId = (id) => find(`#${id}`, HTMLElement);

/** @type {Data} */
const data = JSON.parse(byId("data").textContent);
/** One past the last value has a paint too: that of an empty cell. */
const EMPTY = data.values.length;

/** For each combination of marks, those marks. */
const markLists = Array.from({ length: 256 }, (_, bits) => data.marks.filter((_, n) => (bits >> n) & 1));
const outlineBits = data.marks.reduce((bits, mark, n) => bits | (Number(mark.shape === "outline") << n), 0);

/**
 * A cell's fill and ink.
 * @param {number} value
 * @param {number} marks
 */
const paintOf = (value, marks) =>
  data.paints[markLists[marks].find((mark) => mark.tint !== null)?.tint ?? data.valuePaints[value]];

/** Draws a grid on a canvas. */
class Artist {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Grid} grid
   * @param {number} size a cell's side, in CSS pixels
   * @param {number} margin room round the grid for marks
   */
  constructor(canvas, grid, size, margin) {
    const [width, height] = [grid.columns, grid.rows].map((count) => count * size + 2 * margin);
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.translate(margin, margin);
    Object.assign(this.pen, { textAlign: "center", textBaseline: "middle", lineCap: "square" });
    this.grid = grid;
    this.size = size;
  }

  /** @param {number} cell */
  corner(cell) {
    return [(cell % this.grid.columns) * this.size, Math.floor(cell / this.grid.columns) * this.size];
  }

  /**
   * @param {number[]} corner
   * @param {number} value
   * @param {number} marks
   */
  cell([x, y], value, marks) {
    const { pen, size } = this;
    const [fill, ink] = paintOf(value, marks);
    const gap = Math.max(0.5, size * 0.03);
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(x + gap, y + gap, size - 2 * gap, size - 2 * gap, size * 0.1);
    pen.fill();
    if (value === EMPTY || value === data.blank) return;
    const number = String(data.values[value]);
    const font = Math.min(Math.max(size * 0.42, 9), (size * 1.2) / number.length);
    if (font < 6) return;
    Object.assign(pen, { fillStyle: ink, font: `600 ${font}px system-ui, sans-serif` });
    pen.fillText(number, x + size / 2, y + size / 2 + font * 0.05);
  }

  pixels() {
    const { rows, columns, values, marks } = this.grid;
    const image = new ImageData(columns, rows);
    const words = new DataView(image.data.buffer);
    values.forEach((value, cell) => words.setUint32(4 * cell, parseInt(`${paintOf(value, marks[cell])[0].slice(1)}ff`, 16)));
    const small = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
    small.getContext("2d")?.putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = this.size < 1;
    this.pen.drawImage(small, 0, 0, columns * this.size, rows * this.size);
  }

  /**
   * A dark line with a white edge shows on any colour.
   * @param {number} width
   */
  stroke(width) {
    Object.assign(this.pen, { strokeStyle: WHITE, lineWidth: width * 1.8 }).stroke();
    Object.assign(this.pen, { strokeStyle: INK, lineWidth: width }).stroke();
  }

  outline() {
    const { pen, size } = this;
    const { columns, marks } = this.grid;
    const inside = (/** @type {number} */ cell) => marks[cell] & outlineBits;
    pen.beginPath();
    for (let cell = 0; cell < marks.length; cell++) {
      if (!inside(cell)) continue;
      const [[x, y], column] = [this.corner(cell), cell % columns];
      if (!inside(cell - columns)) pen.rect(x, y, size, 0.01);
      if (!inside(cell + columns)) pen.rect(x, y + size, size, 0.01);
      if (column === 0 || !inside(cell - 1)) pen.rect(x, y, 0.01, size);
      if (column === columns - 1 || !inside(cell + 1)) pen.rect(x + size, y, 0.01, size);
    }
    this.stroke(Math.min(Math.max(size * 0.07, 1), size / 4));
  }

  /**
   * @param {number} cell
   * @param {Mark} mark
   */
  mark(cell, mark) {
    const { pen, size } = this;
    const [x, y] = this.corner(cell).map((edge) => edge + size / 2);
    const ink = paintOf(this.grid.values[cell], this.grid.marks[cell])[1];
    pen.beginPath();
    if (mark.shape === "frame") {
      const half = Math.max(size * 0.42, 6);
      pen.roundRect(x - half, y - half, 2 * half, 2 * half, size * 0.08);
      this.stroke(Math.max(size * 0.06, 1.5));
    } else if (mark.shape === "target") {
      pen.arc(x, y, Math.max(size * 0.36, 7), 0, 2 * Math.PI);
      this.stroke(Math.max(size * 0.06, 1.5));
    } else if (mark.shape === "ring") {
      pen.arc(x, y, size * 0.33, 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: ink, lineWidth: Math.max(size * 0.04, 0.7) }).stroke();
    } else if (mark.shape === "badge") {
      const [radius, shift] = size < DETAIL ? [size * 0.25, 0] : [Math.max(size * 0.17, Math.min(size * 0.26, 7.5)), size * 0.33];
      pen.arc(x + shift, y - shift, radius, 0, 2 * Math.PI);
      Object.assign(pen, { fillStyle: INK }).fill();
      if (radius < 5) return;
      Object.assign(pen, { strokeStyle: WHITE, lineWidth: 1 }).stroke();
      Object.assign(pen, { fillStyle: WHITE, font: `700 ${radius * (mark.badge.length > 1 ? 1 : 1.3)}px system-ui, sans-serif` });
      pen.fillText(mark.badge, x + shift, y - shift + radius * 0.05);
    }
  }

  still() {
    const { values, marks } = this.grid;
    if (this.size < DETAIL) this.pixels();
    else values.forEach((value, cell) => this.cell(this.corner(cell), value, marks[cell]));
    this.outline();
    for (const shape of ["ring", "frame", "target", "badge"]) {
      marks.forEach((bits, cell) => markLists[bits].forEach((mark) => mark.shape === shape && this.mark(cell, mark)));
    }
  }

  /**
   * @param {number[][]} glides
   * @param {number} share how far the tiles have come
   */
  gliding(glides, share) {
    const eased = share * share * (3 - 2 * share);
    this.grid.values.forEach((_, cell) => this.cell(this.corner(cell), EMPTY, 0));
    for (const [from, to, value] of glides) {
      const [start, end] = [this.corner(from), this.corner(to)];
      this.cell(start.map((edge, axis) => edge + (end[axis] - edge) * eased), value, 0);
    }
  }
}

/** One run, and the part of the page that shows it. */
class Pane {
  /**
   * @param {Run} run
   * @param {string | undefined} heading
   */
  constructor(run, heading) {
    const section = /** @type {ParentNode} */ (find("#pane", HTMLTemplateElement).content.cloneNode(true));
    Object.assign(find("h2", HTMLElement, section), { textContent: heading, hidden: !heading });
    this.caption = find(".caption", HTMLElement, section);
    this.stage = find(".stage", HTMLElement, section);
    this.canvas = find("canvas", HTMLCanvasElement, section);
    byId("panes").append(section);
    this.run = run;
    this.index = 0;
    this.size = 1;
    this.margin = 8;
    /** @type {Grid} */
    this.grid = { ...run, values: Uint32Array.from(run.start), marks: new Uint8Array(run.start.length) };
    /** @type {PointerEvent | null} */
    this.pointer = null;
    this.canvas.onpointermove = this.canvas.onpointerdown = (event) => this.point(event);
    this.canvas.onpointerleave = (event) => event.pointerType === "touch" || this.point(null);
  }

  /**
   * @param {number} set
   * @param {(cell: number) => void} visit
   */
  each(set, visit) {
    const cells = this.run.sets[set];
    if (typeof cells === "string") {
      const bytes = atob(cells);
      for (let n = 0; n < bytes.length; n++) {
        for (let bits = bytes.charCodeAt(n); bits; bits &= bits - 1) visit(8 * n + 31 - Math.clz32(bits & -bits));
      }
      return;
    }
    for (let n = 0, cell = 0; n < cells.length; n += 2) {
      for (const end = (cell += cells[n]) + cells[n + 1]; cell < end; cell++) visit(cell);
    }
  }

  /** @param {number} index */
  seek(index) {
    const [{ frames, start }, { values, marks }] = [this.run, this.grid];
    index = Math.min(index, frames.length - 1);
    if (index < this.index) values.set(start);
    for (let n = index < this.index ? 1 : this.index + 1; n <= index; n++) {
      for (const [set, value] of frames[n][2]) this.each(set, (cell) => (values[cell] = value));
    }
    marks.fill(0);
    for (let n = index; frames[n]?.[0] === frames[index][0]; n--) {
      for (const [set, mark] of frames[n][3]) this.each(set, (cell) => (marks[cell] |= 1 << mark));
    }
    this.index = index;
    this.caption.textContent = this.canvas.ariaLabel = frames[index][1];
    if (this.pointer) this.point(this.pointer);
  }

  /** @param {number} share how far this frame's tiles have slid */
  draw(share) {
    const fit = (/** @type {number} */ room, /** @type {number} */ count) => Math.max(room - 2 * this.margin, 1) / count;
    const size = Math.min(fit(this.stage.clientWidth, this.run.columns), fit(this.stage.clientHeight, this.run.rows), 104);
    this.size = size < 4 ? size : Math.floor(size);
    const [artist, glides] = [new Artist(this.canvas, this.grid, this.size, this.margin), this.run.frames[this.index][4]];
    if (share < 1 && glides.length) artist.gliding(glides, share);
    else artist.still();
  }

  /** @param {PointerEvent | null} event */
  point(event) {
    const [tip, box] = [byId("tip"), this.canvas.getBoundingClientRect()];
    const offsets = event ? [event.clientY - box.top, event.clientX - box.left] : [-1, -1];
    const [row, column] = offsets.map((offset) => Math.floor((offset - this.margin) / this.size));
    this.pointer = event;
    tip.hidden = row < 0 || column < 0 || row >= this.run.rows || column >= this.run.columns;
    if (!event || tip.hidden) return;
    const cell = row * this.run.columns + column;
    const notes = markLists[this.grid.marks[cell]].map((mark) => ` · ${mark.label}`).join("");
    tip.textContent = `Row ${row + 1}, column ${column + 1}: ${data.values[this.grid.values[cell]]}${notes}`;
    tip.style.left = `${Math.max(0, Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 4))}px`;
    tip.style.top = `${event.clientY - tip.offsetHeight - 12}px`;
  }
}

/** The position in the replay, and the clock that moves it. */
class Player {
  /** @param {Pane[]} panes */
  constructor(panes) {
    this.panes = panes;
    /** The step that each position ends or is part of. A mistaken run may go on after the right one. */
    this.steps = panes[0].run.frames.map(([step]) => step);
    this.steps.push(...(panes[1]?.run.frames ?? []).map(([step]) => step).filter((step) => step > this.steps[this.steps.length - 1]));
    this.last = this.steps.length - 1;
    this.parting = data.rivalry ? this.steps.lastIndexOf(data.rivalry.partsAt) : -1;
    this.index = 0;
    this.playing = false;
    /** How long this frame has been shown, at normal speed. */
    this.shown = GLIDE_MS;
    this.request = 0;
    this.scrub = Object.assign(find("#scrub", HTMLInputElement), { max: this.last });
    this.speed = find("#speed", HTMLSelectElement);
  }

  /** @param {number} index */
  endsStep(index) {
    return this.steps[index + 1] !== this.steps[index];
  }

  /**
   * @param {number} index
   * @param {boolean} playing
   */
  go(index, playing = false) {
    index = Math.max(0, Math.min(index, this.last));
    const glides = index === this.index + 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.shown = glides && this.panes[0].run.frames[index] ? 0 : GLIDE_MS;
    this.index = index;
    this.playing = playing && index !== this.last && index !== this.parting;
    this.panes[0].seek(index);
    this.panes[1]?.seek(this.steps[index] - Number(!this.endsStep(index)));
    if (index === this.parting) this.panes[1].caption.append(". They part here.");
    this.scrub.valueAsNumber = index;
    byId("position").textContent = `${index + 1} / ${this.last + 1}`;
    byId("play").ariaLabel = this.playing ? "Pause" : "Play";
    for (const id of ["first", "back"]) byId(id).ariaDisabled = String(index === 0);
    for (const id of ["next", "last"]) byId(id).ariaDisabled = String(index === this.last);
    this.draw();
    this.tick(performance.now());
  }

  draw() {
    this.panes.forEach((pane) => pane.draw(this.shown / GLIDE_MS));
  }

  /** @param {number} before */
  tick(before) {
    cancelAnimationFrame(this.request);
    const sliding = this.shown < GLIDE_MS && this.panes[0].run.frames[this.index][4].length > 0;
    if (!this.playing && !sliding) return;
    this.request = requestAnimationFrame((now) => {
      this.shown += Math.max(now - before, 0) * Number(this.speed.value);
      if (this.playing && this.shown >= FRAME_MS) return this.go(this.index + 1, true);
      if (sliding) this.draw();
      this.tick(now);
    });
  }

  toggle() {
    if (this.playing) this.go(this.index);
    else this.go([this.last, this.parting].includes(this.index) ? 0 : this.index + 1, true);
  }

  /** @param {number} by */
  skip(by) {
    let index = this.index + by;
    while (index > 0 && index < this.last && !this.endsStep(index)) index += by;
    this.go(index);
  }

  /** @param {number} by */
  hurry(by) {
    this.speed.selectedIndex = Math.max(0, Math.min(this.speed.selectedIndex + by, this.speed.length - 1));
  }
}

/**
 * @param {string} label
 * @param {number[]} values
 * @param {number} marks
 */
function addKey(label, values, marks) {
  const [item, canvas] = [document.createElement("li"), document.createElement("canvas")];
  const grid = { rows: 1, columns: values.length, values: Uint32Array.from(values), marks: Uint8Array.from(values, () => marks) };
  new Artist(canvas, grid, 26, 3).still();
  item.append(canvas, label);
  byId("legend").append(item);
}

/** @param {Player} player */
function listen(player) {
  /** @type {Record<string, () => void>} */
  const keys = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.go(player.index - 1),
    ArrowRight: () => player.go(player.index + 1),
    PageUp: () => player.skip(-1),
    PageDown: () => player.skip(1),
    Home: () => player.go(0),
    End: () => player.go(player.last),
    "+": () => player.hurry(1),
    "=": () => player.hurry(1),
    "-": () => player.hurry(-1),
  };
  addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  // Some browsers would click the focused button as well.
  addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  const buttons = { first: "Home", back: "ArrowLeft", play: " ", next: "ArrowRight", last: "End" };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = keys[key];
  player.scrub.oninput = () => player.go(player.scrub.valueAsNumber);
  byId("theme").onclick = () => {
    const { style } = document.documentElement;
    const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
  };
  new ResizeObserver(() => player.draw()).observe(player.panes[0].stage);
}

document.title = `${data.title}: ${data.subject}`;
byId("title").textContent = data.title;
byId("subject").textContent = data.subject;
byId("explanation").hidden = !data.rivalry;
for (const [n, textContent] of (data.rivalry?.explanation ?? "").split("`").entries()) {
  byId("explanation").append(n % 2 ? Object.assign(document.createElement("code"), { textContent }) : textContent);
}
for (const mark of data.legend) addKey(data.marks[mark].label, [EMPTY], 1 << mark);
if (data.scale.length) addKey("count", data.scale, 0);

const headings = data.rivalry ? ["The rule", `Your program: ${data.rivalry.name}`] : [];
const player = new Player(data.panes.map((run, n) => new Pane(run, headings[n])));
listen(player);
player.go(player.parting);
