// @ts-check
// Runs in each page before the page's own scripts. `tab.rs` calls the functions of `componentAdvisor`.
(() => {
  /** @typedef {{url: string, label: string, row: string}} Link */
  /** @typedef {{id: number, label: string, row: string}} Control */
  /** @typedef {{html: string, links: Set<string>}} State */

  // In milliseconds: a page is at rest after this long without a change. Longer timers are not waited for.
  const QUIET_TIME = 60;
  const LONGEST_TIMER = 3000;
  const MAX_HTML = 7_000_000;
  const MAX_TEXT = 300;
  const LEFT_OUT = new Set(["style", "noscript", "template", "svg", "link", "base"]);
  const WITHOUT_END_TAG = new Set(["area", "br", "col", "embed", "hr", "img", "input", "meta", "source", "wbr"]);
  const ADDRESS_ATTRIBUTES = new Set(["href", "src", "action"]);
  const CONTROLS = "button, a, input[type=button], [role=button], [role=tab], [role=link], [onclick], [tabindex], li, tr";

  const { setTimeout: startTimer, clearTimeout: stopTimer } = globalThis;
  /** @type {Set<number>} */
  const timers = new Set();
  let isPolling = false;
  let lastChange = 0;
  const changes = new MutationObserver(() => (lastChange = performance.now()));
  /** @type {WeakMap<Element, ShadowRoot>} */
  const shadowRoots = new WeakMap();
  /** @type {WeakSet<EventTarget>} */
  const listensForClicks = new WeakSet();
  /** What the page has shown, but for states whose links a later one has too. @type {State[]} */
  const states = [];
  /** @type {Set<string>} */
  const reported = new Set();
  /** @type {string[]} */
  const opened = [];
  /** @type {HTMLElement[]} */
  let controls = [];
  let addressBeforePress = "";

  /** @param {Node} root */
  const watch = (root) => changes.observe(root, { childList: true, subtree: true });
  watch(document);

  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    shadowRoots.set(this, root);
    watch(root);
    return root;
  };
  const addEventListener = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (type === "click" && this) listensForClicks.add(this);
    return addEventListener.call(this ?? globalThis, type, listener, options);
  };
  Object.assign(globalThis, {
    /** @param {TimerHandler} action @param {number} delay @param {unknown[]} rest */
    setTimeout(action, delay = 0, ...rest) {
      const id = startTimer(action, delay, ...rest);
      if (delay <= LONGEST_TIMER) {
        timers.add(id);
        startTimer(() => timers.delete(id), delay);
      }
      return id;
    },
    /** @param {number} id */
    clearTimeout(id) {
      timers.delete(id);
      stopTimer(id);
    },
    /** The crawler follows the address itself. @param {string | URL} address */
    open(address = "") {
      const url = URL.parse(address, document.baseURI);
      if (url && address) opened.push(url.href);
      return null;
    },
  });

  /** @param {number} milliseconds @returns {Promise<void>} */
  const sleep = (milliseconds) => new Promise((resolve) => startTimer(resolve, milliseconds));

  /** @param {string} text */
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

  /** @param {string | null} text */
  const tidy = (text) => (text ?? "").slice(0, 4 * MAX_TEXT).replace(/\s+/g, " ").trim().slice(0, MAX_TEXT).toWellFormed();

  /** @param {Element} element */
  const labelOf = (element) =>
    tidy(element.textContent) ||
    tidy(["aria-label", "title", "value"].map((name) => element.getAttribute(name)).find(Boolean) ?? null) ||
    tidy(element.querySelector("[alt]")?.getAttribute("alt") ?? null);

  /** @param {Element} element */
  const rowOf = (element) => {
    const row = element.closest("tr, li, [role=row]") ?? element.parentElement;
    const texts = row && row.childElementCount <= 40 ? [...row.childNodes].map((node) => tidy(node.textContent)) : [];
    const text = texts.filter(Boolean).join(" | ");
    return text.length < MAX_TEXT ? text : "";
  };

  /** The children as they are shown: those of a shadow root, of a slot, or of a frame of this site. @param {Element} element @returns {Node[]} */
  function shownChildren(element) {
    const framed = element.localName === "iframe" && /** @type {HTMLIFrameElement} */ (element).contentDocument?.body;
    const slotted = element.localName === "slot" ? /** @type {HTMLSlotElement} */ (element).assignedNodes?.() : [];
    const parent = framed || shadowRoots.get(element) || element.shadowRoot || element;
    return slotted?.length ? slotted : [...parent.childNodes];
  }

  /** @param {Element} element @returns {Generator<Element>} */
  function* shownElements(element) {
    yield element;
    for (const child of shownChildren(element)) {
      if (child.nodeType === Node.ELEMENT_NODE) yield* shownElements(/** @type {Element} */ (child));
    }
  }

  /** @param {Node} node @returns {string} */
  function markup(node) {
    if (node.nodeType === Node.TEXT_NODE) return escaped(node.textContent ?? "");
    if (node.nodeType !== Node.ELEMENT_NODE) return "";
    const element = /** @type {Element} */ (node);
    if (LEFT_OUT.has(element.localName)) return "";
    if (element.localName === "script") return element.outerHTML;
    const inside = shownChildren(element).map(markup).join("");
    if (element.localName === "body" || (element.localName === "iframe" && inside.includes("<a "))) return `<div>${inside}</div>`;
    const attributes = [...element.attributes].map(({ name, value }) => {
      const isAddress = ADDRESS_ATTRIBUTES.has(name) && value && !value.startsWith("#");
      return ` ${name}="${escaped(isAddress ? (URL.parse(value, element.baseURI)?.href ?? value) : value)}"`;
    });
    const endTag = WITHOUT_END_TAG.has(element.localName) ? "" : `</${element.localName}>`;
    return `<${element.localName}${attributes.join("")}>${inside}${endTag}`;
  }

  /** The address to which an element leads without a script. @param {Element} element @returns {string | undefined} */
  function targetOf(element) {
    const href = element.localName === "a" ? element.getAttribute("href") : null;
    const url = href && !href.startsWith("#") ? URL.parse(href, element.baseURI) : null;
    return url?.protocol.startsWith("http") ? url.href : undefined;
  }

  /** Whether only a script answers a press. A button that sends a form is left to the crawler. @param {Element} element */
  function isControl(element) {
    const pressable = /** @type {HTMLButtonElement} */ (element);
    const hasHandler = listensForClicks.has(element) || Boolean(pressable.onclick);
    const isPlain = ["li", "tr"].includes(element.localName) && !element.hasAttribute("role");
    const sendsForm = pressable.form && pressable.type === "submit" && !hasHandler;
    const isOff = pressable.disabled || element.getAttribute("aria-disabled") === "true";
    const looksPressable = hasHandler || (element.matches(CONTROLS) && !isPlain);
    return looksPressable && !sendsForm && !isOff && !targetOf(element) && element.checkVisibility();
  }

  const advisor = {
    /** Waits for the page's timers, and until it has stopped changing. */
    async pause() {
      const start = performance.now();
      const isBusy = () => document.readyState === "loading" || performance.now() - lastChange < QUIET_TIME;
      await Promise.race([new Promise(requestAnimationFrame), sleep(LONGEST_TIMER)]);
      do await sleep(QUIET_TIME);
      while ((isBusy() || (timers.size && !isPolling)) && performance.now() - start < LONGEST_TIMER + 2 * QUIET_TIME);
      // Timers that never run out only keep a clock or an animation going.
      isPolling ||= timers.size > 0;
    },

    /** Keeps what the page shows now. @returns {Promise<{links: Link[], controls: Control[], opened: string[], isFull: boolean}>} */
    async look() {
      const elements = document.body ? [...shownElements(document.body)] : [];
      /** @type {Link[]} */
      const links = [];
      /** @type {State} */
      const state = { html: document.body ? markup(document.body) : "", links: new Set() };
      for (const element of elements) {
        const url = targetOf(element);
        if (!url) continue;
        state.links.add(url);
        if (!reported.has(url)) links.push({ url, label: labelOf(element), row: rowOf(element) });
        reported.add(url);
      }
      if (states.at(-1)?.links.isSubsetOf(state.links)) states.pop();
      if (links.length || !states.some((earlier) => state.links.isSubsetOf(earlier.links))) states.push(state);
      const isFull = states.reduce((length, { html }) => length + html.length, 0) > MAX_HTML;
      if (isFull) states.pop();
      controls = /** @type {HTMLElement[]} */ (elements.filter(isControl));
      const described = controls.map((element, id) => ({ id, label: labelOf(element), row: rowOf(element) }));
      return { links, controls: described, opened: opened.splice(0), isFull };
    },

    /** @param {number} id */
    async press(id) {
      addressBeforePress = location.href;
      controls[id].click();
    },

    /** Goes back to the list, if the last press has led to another view of the same page. @returns {Promise<boolean>} */
    async goBack() {
      const hasLeft = location.href !== addressBeforePress;
      if (hasLeft) history.back();
      return hasLeft;
    },

    /** Scrolls the page and each box in it by one screen, since a long table draws only the rows in view. @returns {Promise<boolean>} whether any moved */
    async scroll() {
      let hasMoved = false;
      for (const box of shownElements(document.documentElement)) {
        if (box.scrollHeight <= box.clientHeight || !box.clientHeight) continue;
        const before = box.scrollTop;
        box.scrollBy({ top: box === document.scrollingElement ? innerHeight : box.clientHeight, behavior: "instant" });
        hasMoved ||= box.scrollTop !== before;
      }
      // A list that is too short to scroll still waits for the event.
      if (!hasMoved) document.dispatchEvent(new Event("scroll", { bubbles: true }));
      return hasMoved;
    },

    /** All that the page has shown. */
    async html() {
      return `<title>${escaped(document.title)}</title>${states.map(({ html }) => html).join("")}`.toWellFormed();
    },
  };
  Object.defineProperty(globalThis, "componentAdvisor", { value: advisor });
})();
