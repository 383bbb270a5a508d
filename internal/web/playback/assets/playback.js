// The panel in which a reader plays through a page's moves.
"use strict";

/**
 * @typedef {object} Command
 * @property {string} name Its class, and its key in the page's words.
 * @property {string} icon A path, 24 units square.
 * @property {string} [key]
 * @property {() => Moment | undefined} [target] Where it leads, if it is a step.
 * @property {() => void} [act] What it does otherwise.
 */

class Player {
  #words;
  #drawings;
  #lines;
  #board = new Board();
  #title = Player.#html("p", "player-title");
  #choices = Player.#html("div", "player-choices");
  #speech = Player.#html("p", "player-speech");
  #notice = Player.#html("p", "player-notice");
  #panel = Player.#html("aside", "player");
  /** @type {Map<Command, HTMLElement>} */
  #buttons = new Map();

  /** @type {Moment} */
  #moment;
  /** @type {Element | undefined} The mention or diagram that the reader was last at. */
  #place;
  #addressTimer = 0;

  /** @type {Command[]} */
  #commands = [
    { name: "start", key: "Home", icon: "M7 6v12M17 6l-6 6 6 6", target: () => this.#lines.startOf(this.#moment.game) },
    { name: "back", key: "ArrowLeft", icon: "M15 5l-7 7 7 7", target: () => this.#moment.previous },
    { name: "forward", key: "ArrowRight", icon: "M9 5l7 7-7 7", target: () => this.#lines.after(this.#moment, this.#place) },
    { name: "end", key: "End", icon: "M17 6v12M7 6l6 6-6 6", target: () => this.#moment.end },
    { name: "leave", key: "ArrowUp", icon: "M9 4L5 8l4 4M5 8h9a5 5 0 0 1 5 5v7", target: () => this.#moment.exit },
    { name: "flip", key: "f", icon: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4", act: () => this.#flip() },
    {
      name: "view", key: "v", act: () => this.#changeView(),
      icon: "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
    },
    {
      name: "share", act: () => this.#share(),
      icon: "M9 15l6-6M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1a4.6 4.6 0 0 1-6.5-6.5l1-1",
    },
    { name: "close", key: "Escape", icon: "M6 6l12 12M18 6L6 18", act: () => this.#close() },
  ];

  /** @param {PageData} data */
  constructor(data) {
    this.#words = data.words;
    this.#drawings = new Drawings(data.drawings);
    this.#lines = new Lines(data);
    this.#moment = this.#lines.startOf(data.games[0]);
    this.#buildPanel();
    this.#placeTabStops();
    this.#offerDiagrams();
    document.documentElement.classList.add("playable");
    document.addEventListener("click", (event) => this.#activate(event));
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("toggle", () => this.#refold(), true);
    addEventListener("hashchange", () => this.#followAddress());
    new ResizeObserver(() => this.#makeRoom()).observe(this.#panel);
    this.#followAddress();
  }

  #buildPanel() {
    const controls = Player.#html("div", "player-controls");
    for (const command of this.#commands) {
      const icon = Board.svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, Board.svg("path", { d: command.icon }));
      const button = Player.#html("button", `player-${command.name}`, icon);
      button.title = this.#words[command.name];
      button.setAttribute("aria-label", button.title);
      if (command.key) button.setAttribute("aria-keyshortcuts", command.key);
      button.addEventListener("click", () => this.#perform(command));
      this.#buttons.set(command, button);
      controls.append(button);
    }
    this.#speech.setAttribute("role", "status");
    this.#notice.setAttribute("role", "status");
    this.#notice.addEventListener("animationend", () => this.#notice.replaceChildren());
    this.#panel.setAttribute("aria-label", this.#words.board);
    this.#panel.tabIndex = -1;
    this.#panel.hidden = true;
    const board = Player.#html("div", "player-board", this.#board.element, this.#notice);
    this.#panel.append(this.#title, board, controls, this.#choices, this.#speech);
    document.body.append(this.#panel);
  }

  // Tab stops only at the first move of each game and solution, and the rest reads as prose.
  #placeTabStops() {
    /** @type {Map<Game | undefined, Element | null>} */
    const folds = new Map();
    for (const mention of this.#lines.mentions) {
      const [game, fold] = [this.#lines.shownBy(mention)?.game, mention.closest("details")];
      if (folds.get(game) !== fold) Player.#makeButton(mention, 0);
      folds.set(game, fold);
    }
  }

  // A diagram is worth a tap only if there is a move to play.
  #offerDiagrams() {
    for (const diagram of this.#lines.diagrams) {
      const moment = this.#lines.shownBy(diagram);
      diagram.classList.toggle("leads-on", Boolean(moment && !moment.isFolded && (moment.previous || moment.continuations[0])));
    }
  }

  /** @param {Event} event */
  #activate(event) {
    const place = event.target instanceof Element && event.target.closest("[data-move], .leads-on");
    const moment = place && this.#lines.shownBy(place);
    if (!moment) return;
    event.preventDefault();
    Player.#keepingStill(place, () => this.#open(moment, place));
    this.#reveal();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "Enter" || event.key === " ") this.#activate(event);
    // Elsewhere the keys scroll the page and its tables, as ever.
    const isOurs = this.#panel.contains(document.activeElement) || event.key === "Escape" ||
      (event.target === document.body && ["ArrowLeft", "ArrowRight"].includes(event.key));
    if (this.#panel.hidden || !isOurs) return;
    const command = this.#commands.find(({ key }) => key === event.key);
    if (command) {
      this.#perform(command);
    } else if (event.key === "ArrowDown") {
      const { choices } = this.#moment;
      this.#step(choices[(choices.indexOf(this.#moment) + 1) % choices.length]);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Command} command */
  #perform(command) {
    if (command.act) command.act();
    else this.#step(command.target?.());
  }

  /**
   * @param {Moment} moment
   * @param {Element} [place]
   */
  #open(moment, place) {
    this.#panel.hidden = false;
    this.#show(moment, place);
    this.#makeRoom();
    this.#panel.focus({ preventScroll: true });
  }

  /** @param {Moment} [moment] */
  #step(moment) {
    if (!moment || moment === this.#moment) return;
    const mention = this.#lines.mentionOf(moment, this.#place);
    this.#show(moment, mention);
    if (mention) this.#reveal();
  }

  /**
   * @param {Moment} moment
   * @param {Element} [place]
   */
  #show(moment, place) {
    this.#place?.removeAttribute("aria-current");
    place?.setAttribute("aria-current", "true");
    this.#moment = moment;
    this.#place = place ?? this.#place;
    this.#draw();
    this.#showControls();
    const others = moment.choices.filter((choice) => choice !== moment).map(({ label }) => label).join(", ");
    const move = [moment.label || this.#words.start, moment.man].filter(Boolean).join(", ");
    this.#speech.textContent = others ? `${move}. ${this.#words.instead}: ${others}` : move;
    // Browsers refuse an address that changes as fast as a key repeats.
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#writeAddress(), 150);
  }

  #draw() {
    const { game, firstDrawing } = this.#moment;
    const upright = this.#drawings.get(firstDrawing + 2 * game.view);
    const drawing = game.flipped ? this.#drawings.get(firstDrawing + 2 * game.view + 1) : upright;
    this.#board.show({ ...drawing, description: upright.description });
    this.#panel.classList.toggle("player-wide", drawing.extent.width > 1.35 * drawing.extent.height);
    const view = game.views.length > 1 ? game.views[game.view] : "";
    this.#title.textContent = [game.title, view].filter(Boolean).join(" · ");
  }

  #showControls() {
    const current = this.#moment;
    for (const [{ name, target }, button] of this.#buttons) {
      // A button that was truly disabled would drop the focus.
      if (target) button.setAttribute("aria-disabled", String((target() ?? current) === current));
      button.hidden = (name === "view" && current.game.views.length === 1) || (name === "share" && !navigator.clipboard);
    }
    const hadFocus = this.#choices.contains(document.activeElement);
    const buttons = current.choices.map((choice) => {
      const button = Player.#html("button", "", choice.label || this.#words.start);
      button.setAttribute("aria-pressed", String(choice === current));
      button.addEventListener("click", () => this.#step(choice));
      return button;
    });
    this.#choices.replaceChildren(...buttons);
    const pressed = buttons[current.choices.indexOf(current)];
    this.#choices.scrollLeft = pressed.offsetLeft - this.#choices.clientWidth / 3;
    if (hadFocus) pressed.focus({ preventScroll: true });
  }

  #flip() {
    this.#moment.game.flipped = !this.#moment.game.flipped;
    this.#draw();
  }

  #changeView() {
    const { game } = this.#moment;
    if (game.views.length === 1) return;
    game.view = (game.view + 1) % game.views.length;
    this.#draw();
    this.#notice.textContent = game.views[game.view];
  }

  #share() {
    this.#writeAddress();
    navigator.clipboard.writeText(location.href).then(
      () => this.#notice.replaceChildren(this.#words.copied),
      () => this.#notice.replaceChildren(location.href));
  }

  #close() {
    const place = this.#place;
    Player.#keepingStill(place, () => {
      this.#panel.hidden = true;
      this.#makeRoom();
    });
    place?.removeAttribute("aria-current");
    this.#writeAddress();
    if (place instanceof HTMLElement) {
      if (place.tabIndex < 0) Player.#makeButton(place, -1);
      place.focus({ preventScroll: true });
    }
  }

  // A solution has been folded or unfolded.
  #refold() {
    this.#offerDiagrams();
    if (this.#panel.hidden) return;
    if (this.#moment.isFolded) this.#close();
    else this.#showControls();
  }

  #writeAddress() {
    clearTimeout(this.#addressTimer);
    const fragment = this.#panel.hidden ? "" : `#${this.#moment.address}`;
    history.replaceState(history.state, "", location.href.split("#")[0] + fragment);
  }

  #followAddress() {
    clearTimeout(this.#addressTimer);
    const address = Player.#fragment();
    const named = address ? document.getElementById(address) : null;
    const moment = named ? undefined : this.#lines.at(address);
    let fold = (moment?.isFolded ? moment.mentions[0] : named)?.closest("details");
    for (; fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    if (!moment) return;
    const mention = this.#lines.mentionOf(moment);
    this.#open(moment, mention);
    const place = mention ?? moment.continuations[0]?.unfolded[0];
    const scroll = () => this.#moment === moment && place?.scrollIntoView({ block: "center", behavior: "instant" });
    scroll();
    document.fonts.ready.then(scroll);
  }

  // The style sheet pads the page by the panel's size, on the side where it lies.
  #makeRoom() {
    const { style } = document.documentElement;
    style.setProperty("--player-width", `${this.#panel.offsetWidth}px`);
    style.setProperty("--player-height", `${this.#panel.offsetHeight}px`);
    document.documentElement.classList.toggle("playing", !this.#panel.hidden);
  }

  #reveal() {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#place?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: isCalm ? "instant" : "smooth" });
  }

  /**
   * Makes a change that may set the text afresh, and keeps an element at its height in the window.
   * @param {Element | undefined} element
   * @param {() => void} change
   */
  static #keepingStill(element, change) {
    const before = element?.getBoundingClientRect();
    change();
    if (element && before && before.bottom > 0 && before.top < innerHeight) {
      scrollBy({ top: element.getBoundingClientRect().top - before.top, behavior: "instant" });
    }
  }

  static #fragment() {
    try {
      return decodeURIComponent(location.hash.slice(1));
    } catch {
      return "";
    }
  }

  /**
   * @param {HTMLElement} mention
   * @param {number} tabIndex
   */
  static #makeButton(mention, tabIndex) {
    mention.setAttribute("role", "button");
    mention.tabIndex = tabIndex;
  }

  /**
   * @param {string} tag
   * @param {string} className
   * @param {...(Node | string)} children
   */
  static #html(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
  }
}

/** @returns {Promise<PageData>} */
function unpackData() {
  const packed = atob(document.getElementById("playback.data")?.textContent ?? "");
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

unpackData().then((data) => new Player(data));
