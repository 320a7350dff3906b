// Draws each <figure> that figure.rs wrote, and lets the reader step through it. Only the cells in
// sight are drawn, so a 500 × 500 grid costs about what a small one does.

/** @typedef {{ area: string | undefined, colour: string, marks: Mark[] }} Look */
/** @typedef {{ glyph: string, colour: string, standsOut: boolean }} Mark */
/** @typedef {{ top: number, left: number, bottom: number, right: number }} Box */

/** What a move adds to the row and the column, clockwise from up. */
const OFFSETS = [[-1, 0], [0, 1], [1, 0], [0, -1]];
/** Sizes in CSS pixels: the strip of row and column numbers, and the cells. */
const RULER = 28, LARGEST_CELL = 64, CELL_WITH_ARROWS = 20, LEGIBLE_CELL = 13, TINY_CELL = 5;
/** In moves. */
const SHORT_TRAIL = 2000;

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @type {(json: string | undefined) => number[]} */
const numbers = (json) => JSON.parse(json ?? "[]").flat();

/** @type {(element: Element) => string} */
const colourOf = (element) => getComputedStyle(element).color;

/** A slider with its buttons. */
class Slider {
  /** The one that the arrow keys move. @type {Slider | undefined} */
  static current;

  /**
   * @param {HTMLElement} row
   * @param {(value: number) => void} changed
   */
  constructor(row, changed) {
    this.row = row;
    this.changed = changed;
    this.input = find(row, "input", HTMLInputElement);
    this.timer = 0;
    this.input.oninput = () => this.jump(this.value);
    find(row, ".back", HTMLElement).onclick = () => this.jump(this.value - 1);
    find(row, ".next", HTMLElement).onclick = () => this.jump(this.value + 1);
    find(row, ".play", HTMLElement).onclick = () => this.play(!this.timer);
  }

  get value() {
    return this.input.valueAsNumber;
  }

  /** @type {(last: number, value: number) => void} */
  reset(last, value) {
    this.play(false);
    this.input.max = String(last);
    this.row.hidden = last === 0;
    this.show(value);
  }

  /** @param {number} value */
  jump(value) {
    Slider.current = this;
    this.play(false);
    this.show(value);
  }

  /** @param {number} value */
  show(value) {
    this.input.valueAsNumber = value;
    this.changed(this.value);
  }

  /** Plays to the end, in at most about a minute. @param {boolean} playing */
  play(playing) {
    const last = Number(this.input.max);
    const [play, pause] = this.row.querySelectorAll(".play span");
    play.toggleAttribute("hidden", playing);
    pause.toggleAttribute("hidden", !playing);
    clearInterval(this.timer);
    this.timer = 0;
    if (!playing) return;
    Slider.current = this;
    if (this.value === last) this.show(0);
    this.timer = window.setInterval(() => {
      this.show(this.value + Math.ceil(last / 600));
      if (this.value === last) this.play(false);
    }, last > 100 ? 100 : 600);
  }
}

/** A grid on a canvas that can be scrolled and zoomed. */
class Grid {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    const [top, left, rows, columns, ...size] = numbers(figure.dataset.view);
    this.figure = figure;
    this.view = { top, left, rows, columns, size };
    this.base = numbers(figure.dataset.cells);
    this.cells = this.base;
    this.window = find(figure, ".window", HTMLElement);
    this.canvas = find(figure, "canvas", HTMLCanvasElement);
    this.route = this.walk(figure, Infinity).ways;
    this.trail = this.walk(undefined, 0);
    this.walked = this.trail;
    this.cell = LARGEST_CELL;
    this.palette = this.readPalette();

    this.window.onscroll = () => this.draw();
    find(figure, ".in", HTMLElement).onclick = () => this.zoom(this.cell * 1.6);
    find(figure, ".out", HTMLElement).onclick = () => this.zoom(this.cell / 1.6);
    find(figure, ".whole", HTMLElement).onclick = () => this.zoom(0);
    addEventListener("resize", () => this.zoom(this.cell));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.palette = this.readPalette();
      this.draw();
    });
  }

  /** @returns {Look[]} */
  readPalette() {
    return [...find(this.figure, ".palette", HTMLElement).children].map((cell) => ({
      area: cell.getAttribute("data-area") ?? undefined,
      colour: colourOf(cell),
      marks: [...cell.children].map((mark) => ({
        glyph: mark.textContent ?? "",
        colour: colourOf(mark),
        standsOut: !mark.matches(".plain, .faint"),
      })),
    }));
  }

  /**
   * Follows an element's trail for so many moves. Each cell gets a bit for each way in which it is
   * left, and above those a bit for each way in which it is entered.
   * @param {HTMLElement | undefined} element
   * @param {number} count
   */
  walk(element, count) {
    const { top, left, rows, columns, size } = this.view;
    const ways = new Uint8Array(rows * columns);
    const moves = (element?.dataset.moves ?? "").slice(0, count);
    let [row, column] = numbers(element?.dataset.start);
    const place = () => {
      const inside = row >= top && row < top + rows && column >= left && column < left + columns;
      return inside ? (row - top) * columns + column - left : -1;
    };
    for (const digit of moves) {
      const way = Number(digit);
      ways[place()] |= 1 << way;
      row = (row + OFFSETS[way][0] + size[0]) % size[0];
      column = (column + OFFSETS[way][1] + size[1]) % size[1];
      ways[place()] |= 16 << way;
    }
    return { ways, end: place() };
  }

  /** Shows so many moves of a trail, and keeps their end in sight. @type {(step: HTMLElement, count: number) => void} */
  follow(step, count) {
    const { window, cell, view: { columns } } = this;
    this.walked = this.walk(step, count);
    const [row, column] = [Math.floor(this.walked.end / columns), this.walked.end % columns];
    const [x, y] = [column * cell - window.scrollLeft, row * cell - window.scrollTop];
    const [right, bottom] = [RULER + x + cell, RULER + y + cell];
    const inSight = x >= 0 && y >= 0 && right <= window.clientWidth && bottom <= window.clientHeight;
    if (inSight) this.draw();
    else this.zoom(cell, [row, column]);
  }

  /** The cell size at which so many rows and columns fit. @type {(r: number, c: number) => number} */
  fitting(rows, columns) {
    const [width, height] = [this.figure.clientWidth, Math.max(innerHeight * 0.7, 200)];
    return Math.min((width - RULER - 2) / columns, (height - RULER - 2) / rows, LARGEST_CELL);
  }

  /** Begins with the cells that the steps change in sight, or else with all. @param {number[]} places */
  frame(places) {
    const { rows, columns } = this.view;
    /** @type {(coordinates: number[], length: number) => number[]} */
    const span = (coordinates, length) => [
      coordinates.reduce((least, next) => Math.min(least, next), places.length ? length : 0),
      coordinates.reduce((most, next) => Math.max(most, next + 1), places.length ? 0 : length),
    ];
    const [top, bottom] = span(places.map((place) => Math.floor(place / columns)), rows);
    const [left, right] = span(places.map((place) => place % columns), columns);
    this.zoom(this.fitting(bottom - top, right - left), [(top + bottom) / 2, (left + right) / 2]);
  }

  /** @type {(cell: number, middle?: number[]) => void} */
  zoom(cell, middle) {
    const { window, view: { rows, columns } } = this;
    const half = () => [(window.clientHeight - RULER) / 2, (window.clientWidth - RULER) / 2];
    const [row, column] = middle ?? [
      (window.scrollTop + half()[0]) / this.cell,
      (window.scrollLeft + half()[1]) / this.cell,
    ];
    const whole = this.fitting(rows, columns);
    this.cell = Math.min(Math.max(cell, whole), LARGEST_CELL);
    find(this.figure, ".zoom", HTMLElement).hidden = whole > LARGEST_CELL / 2;
    const { style } = find(window, "div", HTMLElement);
    style.width = `${Math.floor(RULER + columns * this.cell + 2)}px`;
    style.height = `${Math.floor(RULER + rows * this.cell + 2)}px`;
    window.scrollTo(column * this.cell - half()[1], row * this.cell - half()[0]);
    this.draw();
  }

  draw() {
    const { window, canvas, cell, view: { rows, columns } } = this;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const width = Math.min(window.clientWidth, Math.floor(RULER + columns * cell + 2));
    const height = Math.min(window.clientHeight, Math.floor(RULER + rows * cell + 2));
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const box = {
      top: Math.floor(window.scrollTop / cell),
      left: Math.floor(window.scrollLeft / cell),
      bottom: Math.min(rows, Math.ceil((window.scrollTop + height) / cell)),
      right: Math.min(columns, Math.ceil((window.scrollLeft + width) / cell)),
    };
    const theme = getComputedStyle(this.figure);
    const [rule, faint, alert, route] = ["--rule", "--faint", "--alert", "--route"].map((name) =>
      theme.getPropertyValue(name));

    pen.save();
    pen.translate(RULER - window.scrollLeft, RULER - window.scrollTop);
    if (cell >= TINY_CELL) this.drawWays(pen, box, this.route, route, false);
    this.drawGround(pen, box, rule);
    this.drawWays(pen, box, this.trail.ways, rule, true);
    this.drawWays(pen, box, this.walked.ways, alert, true);
    this.drawMarks(pen, box);
    if (this.walked.end >= 0) {
      const [row, column] = [Math.floor(this.walked.end / columns), this.walked.end % columns];
      const ring = new Path2D();
      ring.arc((column + 0.5) * cell, (row + 0.5) * cell, Math.max(cell * 0.4, 7), 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: theme.color, lineWidth: 2 }).stroke(ring);
    }
    pen.restore();
    this.drawRulers(pen, box, faint);
  }

  /** @type {(box: Box, visit: (place: number, x: number, y: number) => void) => void} */
  each(box, visit) {
    for (let row = box.top; row < box.bottom; row++) {
      for (let column = box.left; column < box.right; column++) {
        visit(row * this.view.columns + column, column * this.cell, row * this.cell);
      }
    }
  }

  /**
   * The lines between cells, and each area as a tint within an outline.
   * @type {(pen: CanvasRenderingContext2D, box: Box, rule: string) => void}
   */
  drawGround(pen, box, rule) {
    const { cell, view: { rows, columns } } = this;
    pen.fillStyle = rule;
    const every = cell >= TINY_CELL ? 1 : Infinity;
    for (let row = 0; row <= rows; row += Math.min(every, rows)) {
      pen.fillRect(0, row * cell, columns * cell, 1);
    }
    for (let column = 0; column <= columns; column += Math.min(every, columns)) {
      pen.fillRect(column * cell, 0, 1, rows * cell);
    }
    const edge = Math.min(2, cell / 7);
    this.each(box, (place, x, y) => {
      const { area, colour } = this.palette[this.cells[place]];
      if (!area) return;
      /** @type {(step: number) => boolean} */
      const ends = (step) => this.palette[this.cells[place + step]]?.area !== area;
      Object.assign(pen, { fillStyle: colour, globalAlpha: 0.2 }).fillRect(x, y, cell, cell);
      pen.globalAlpha = 1;
      if (ends(-columns)) pen.fillRect(x, y, cell, edge);
      if (ends(columns)) pen.fillRect(x, y + cell - edge, cell, edge);
      if (place % columns === 0 || ends(-1)) pen.fillRect(x, y, edge, cell);
      if ((place + 1) % columns === 0 || ends(1)) pen.fillRect(x + cell - edge, y, edge, cell);
    });
  }

  /**
   * A directed way keeps to the right of the cells' middles and has arrowheads, so that it can be
   * told from the same way back.
   * @type {(pen: CanvasRenderingContext2D, box: Box, ways: Uint8Array, colour: string, directed: boolean) => void}
   */
  drawWays(pen, box, ways, colour, directed) {
    const { cell } = this;
    const [half, aside] = [cell / 2, directed ? cell / 8 : 0];
    const gap = directed && cell >= LEGIBLE_CELL ? cell / 4 : 0;
    const lineWidth = directed ? Math.min(2, cell / 6) : cell / 5;
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth });
    pen.lineCap = directed ? "butt" : "round";
    this.each(box, (place, x, y) => {
      if (!ways[place]) return;
      if (cell < TINY_CELL) {
        // One rectangle covers a whole run of cells.
        if (x > box.left * cell && ways[place - 1]) return;
        const most = box.right - (place % this.view.columns);
        let length = 1;
        while (length < most && ways[place + length]) length++;
        return pen.fillRect(x, y, length * cell, cell);
      }
      pen.beginPath();
      OFFSETS.forEach(([down, right], way) => {
        /** @type {(ahead: number, beside?: number) => [number, number]} */
        const point = (ahead, beside = 0) => [
          x + half + right * ahead - down * (aside + beside),
          y + half + down * ahead + right * (aside + beside),
        ];
        /** @type {(from: [number, number], to: [number, number]) => void} */
        const line = (from, to) => {
          pen.moveTo(...from);
          pen.lineTo(...to);
        };
        if (ways[place] & (16 << way)) line(point(-half), point(-gap));
        if (!(ways[place] & (1 << way))) return;
        line(point(gap), point(half));
        if (!directed || cell < CELL_WITH_ARROWS) return;
        for (const side of [-1, 1]) line(point(half - cell / 8, (side * cell) / 12), point(half));
      });
      pen.stroke();
    });
  }

  /**
   * A cell's marks share it. Where they would be too small to read, the last is a dot.
   * @type {(pen: CanvasRenderingContext2D, box: Box) => void}
   */
  drawMarks(pen, box) {
    const { cell } = this;
    let font = 0;
    this.each(box, (place, x, y) => {
      const { marks, area } = this.palette[this.cells[place]];
      if (cell < LEGIBLE_CELL) {
        const last = marks.at(-1);
        if (!last?.standsOut || area?.startsWith("Group")) return;
        pen.fillStyle = last.colour;
        return pen.fillRect(x + cell / 4, y + cell / 4, cell / 2, cell / 2);
      }
      const across = Math.ceil(Math.sqrt(marks.length));
      const margin = across > 1 ? cell / 10 : 0;
      const [width, height] = [across, Math.ceil(marks.length / across)].map((parts) =>
        (cell - 2 * margin) / parts);
      const wanted = Math.round(across > 1 ? width * 0.9 : Math.max(cell * 0.45, 9));
      if (wanted !== font && marks.length) pen.font = `bold ${(font = wanted)}px sans-serif`;
      marks.forEach(({ glyph, colour }, index) => {
        const [row, column] = [Math.floor(index / across), index % across];
        pen.fillStyle = colour;
        const [left, top] = [x + margin, y + margin];
        pen.fillText(glyph, left + (column + 0.5) * width, top + (row + 0.54) * height, 0.85 * width);
      });
    });
  }

  /** @type {(pen: CanvasRenderingContext2D, box: Box, colour: string) => void} */
  drawRulers(pen, box, colour) {
    const { cell, window, view } = this;
    const origin = Number(this.figure.dataset.origin);
    const every = [1, 2, 5, 10, 20, 50].find((count) => count * cell >= 22) ?? 100;
    pen.clearRect(0, 0, RULER, window.clientHeight);
    pen.clearRect(0, 0, window.clientWidth, RULER);
    Object.assign(pen, { fillStyle: colour, font: "12px sans-serif" });
    for (let row = box.top; row < box.bottom; row++) {
      const [number, y] = [row + view.top + origin, (row + 0.5) * cell - window.scrollTop];
      if (number % every === 0 && y > 0) pen.fillText(String(number), RULER / 2, RULER + y);
    }
    for (let column = box.left; column < box.right; column++) {
      const [number, x] = [column + view.left + origin, (column + 0.5) * cell - window.scrollLeft];
      if (number % every === 0 && x > 0) pen.fillText(String(number), RULER + x, RULER / 2);
    }
  }
}

/** @param {HTMLElement} figure */
function bringToLife(figure) {
  const grid = new Grid(figure);
  const steps = [...find(figure, ".steps", HTMLElement).querySelectorAll("li")];
  // Each step has pairs of a place and the number of its new cell.
  const changes = steps.map((step) => numbers(step.dataset.changes));
  grid.frame(changes.flatMap((pairs) => pairs.filter((_, index) => index % 2 === 0)));
  if (steps.length === 0) return;
  // A short trail would be a speck on a large grid, so that begins close up, where the trail is.
  const isShort = (steps[0].dataset.moves?.length ?? Infinity) < SHORT_TRAIL;
  if (isShort && grid.cell < TINY_CELL) grid.zoom(1.5 * CELL_WITH_ARROWS);

  const moveRow = figure.querySelector(".move");
  const mover = moveRow instanceof HTMLElement ? new Slider(moveRow, (count) => {
    find(moveRow, "output", HTMLElement).textContent = String(count);
    grid.follow(steps[stepper.value], count);
  }) : undefined;
  const stepper = new Slider(find(figure, ".step", HTMLElement), (index) => {
    const [step, pairs, log] = [steps[index], changes[index], find(figure, ".log", HTMLElement)];
    find(figure, "h3", HTMLElement).textContent = step.title;
    Object.assign(log, { textContent: step.textContent, hidden: !step.textContent });
    grid.cells = [...grid.base];
    for (let at = 0; at < pairs.length; at += 2) grid.cells[pairs[at]] = pairs[at + 1];
    grid.trail = grid.walk(step, Infinity);
    const moves = step.dataset.moves?.length ?? 0;
    if (mover) mover.reset(moves, moves);
    else grid.draw();
  });
  stepper.reset(steps.length - 1, 0);
  const first = steps.length > 1 ? stepper : mover;
  Slider.current ??= first;
  figure.addEventListener("focusin", ({ target }) => {
    Slider.current = target instanceof Node && moveRow?.contains(target) ? mover : first;
  });
}

document.querySelectorAll("figure").forEach(bringToLife);

addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || !Slider.current || event.altKey || event.metaKey) return;
  event.preventDefault();
  Slider.current.jump(Slider.current.value + by);
});
