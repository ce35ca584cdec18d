// What a check or a single run has found so far.

import { reportView } from "@gridwise/report/report.js";
import { element, filled, notice, put } from "@gridwise/player/dom.js";
import { Player } from "@gridwise/player/player.js";
import { locale, playerWords, words } from "../locale.js";
import { linkTo } from "../route.js";
import { RUNTIMES } from "../sandbox/runtimes.js";
import { terminalView } from "./terminal.js";
import { bar, button, refusalView } from "./widgets.js";

/** @import { Checking } from "../checking.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Report } from "../engine/types.js" */

/**
 * @typedef {object} Desk
 * @property {Editor} editor
 * @property {Editor} input the learner's own
 * @property {() => HTMLElement | false} offer to switch to the language that the code is in
 * @property {() => void} mark marks the lines of every result in the editor
 */

/** After the failing input, which is always shown. */
const HINTS = ["cause", "line", "fix"];
const LINE = HINTS.indexOf("line") + 1;
const MEGABYTE = 1e6;

export class ResultView {
  #meter = element("progress");
  #phase = element("span", { className: "faint" });
  #findings = element("div", { className: "stack findings", tabIndex: -1 });
  #verdict = element("p", { className: "unseen", role: "status" });
  #player = new Player(playerWords);
  #replay = element("div", { className: "card", hidden: true }, this.#player.root);
  /** Which replay the player holds. */
  #loaded = "";

  /**
   * @param {Checking} checking
   * @param {Desk} desk
   */
  constructor(checking, desk) {
    this.checking = checking;
    this.desk = desk;
    this.progress = element("div", { className: "progress" }, this.#phase, this.#meter, button(words.stop, () => checking.stop(), "stop"));
    this.outdated = element("div", { className: "notice" });
    this.root = element("div", { className: "stack" }, this.progress, this.outdated, this.#verdict, this.#findings, this.#replay);
    checking.onProgress = () => this.showProgress();
    checking.onResult = () => this.show();
  }

  /** It is no longer shown. */
  detach() {
    this.checking.onProgress = this.checking.onResult = () => {};
  }

  /**
   * Goes to the frame that an earlier view of the same check had reached.
   * @param {ResultView} earlier
   */
  follow(earlier) {
    if (!this.#replay.hidden) this.#player.go(earlier.#player.index);
  }

  /** The lines to mark, as far as the hints that are open give them away. */
  get lines() {
    const { hints, news } = this.checking;
    const hinted = hints >= LINE ? (news.report?.fault?.lines ?? []) : [];
    return this.isOutdated ? [] : [...hinted, ...((news.report ?? news.attempt)?.lines ?? [])];
  }

  get isOutdated() {
    return this.desk.editor.text !== this.checking.request.code;
  }

  showAge() {
    const { input } = this.checking.request;
    const isInputOutdated = input !== undefined && input !== this.desk.input.text;
    this.outdated.textContent = this.isOutdated ? words.outdated : words["input-outdated"];
    this.outdated.hidden = !this.isOutdated && !isInputOutdated;
    this.#findings.classList.toggle("outdated", !this.outdated.hidden);
  }

  showProgress() {
    const { download, news, isStopping, isRunning, request } = this.checking;
    const megabytes = (/** @type {number} */ bytes) => (bytes / MEGABYTE).toFixed(1);
    const downloading = download && filled(words.downloading, { runtime: RUNTIMES[request.extension].name, done: megabytes(download.done), total: megabytes(download.total) });
    const phase = isStopping ? words.stopping : (downloading ?? news.progress?.words[locale] ?? words.starting);
    const { done, total } = download ?? news.progress ?? {};
    this.#phase.textContent = this.#meter.ariaLabel = phase;
    if (done && total) this.#meter.value = done / total;
    else this.#meter.removeAttribute("value");
    this.progress.hidden = !isRunning;
    this.root.ariaBusy = String(isRunning && !news.report);
  }

  show() {
    const { news, failure, request } = this.checking;
    const hadFocus = this.#findings.contains(document.activeElement);
    this.showProgress();
    this.showAge();
    const isRefused = (news.report?.views[0] ?? news.attempt)?.report[locale].verdict === "compile_error";
    put(
      this.#findings,
      isRefused && !this.isOutdated && this.desk.offer(),
      ...(news.report ? this.#report(news.report) : []),
      news.attempt && reportView(news.attempt.report[locale], playerWords),
      news.refusal && refusalView(news.refusal[locale]),
      news.lack && terminalView(news.lack.why[locale], { ...request, code: () => this.desk.editor.text }, news.lack.said),
      news.stopped && notice(words.stopped),
      failure && notice(failure.isDownload ? words["no-download"] : filled(words.broken, { cause: failure.cause })),
    );
    this.desk.mark();
    const place = news.refusal?.[locale].place;
    if (place && request.input === this.desk.input.text) this.desk.input.markPlace(place);
    const verdict = this.#findings.querySelector(".verdict, .notice")?.textContent ?? "";
    if (this.#verdict.textContent !== verdict) this.#verdict.textContent = verdict;
    if (hadFocus) (this.#findings.querySelector("button") ?? this.#findings).focus({ preventScroll: true });
  }

  /** @param {Report} report */
  #report({ views, replays, fault }) {
    const { hints, isRunning, request } = this.checking;
    // A program that passes has no hints to hold back.
    const shown = views[Math.min(fault ? hints : Infinity, views.length - 1)];
    const [report, replay] = [shown.report[locale], replays[shown.replay]?.[locale]];
    const view = reportView(report, playerWords);
    if (!fault) return [view];

    this.#replay.hidden = !replay;
    if (replay && this.#loaded !== JSON.stringify([fault.input, replay.headings])) this.#player.load(replay);
    this.#loaded = JSON.stringify([fault.input, replay?.headings]);

    const isWaiting = hints >= views.length;
    const isDone = hints >= LINE && !isRunning && !fault.hasFix;
    const next = () => {
      this.checking.hints++;
      this.show();
    };
    const lastWord = fault.lines.length > 0 || fault.hasFunction ? words["no-fix"] : words["no-line"];
    return [
      view,
      isWaiting && isRunning && element("p", { className: "faint" }, words.searching),
      isDone && element("p", { className: "faint" }, lastWord),
      bar(
        !isWaiting && !isDone && hints < HINTS.length && button(words[`hint-${HINTS[hints]}`], next, "primary hint"),
        replay && element("a", { href: linkTo(request.problem, "watch", { input: fault.input }) }, words["watch-this"]),
      ),
    ];
  }
}
