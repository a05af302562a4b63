// The league's page: the standings, and beside them the results of one person.
import { call, complain, load } from "../api.js";
import { backdrop } from "../home/board-pictures.js";
import { icon } from "../icons.js";
import { html, nothing, render, useStyles } from "../lit.js";
import { t } from "../words.js";
import { ratingChart } from "./chart.js";
import { profilePanel } from "./profile.js";
import { colourOf, standingsTable } from "./standings.js";

const REFRESH_MS = 2000;

/** @param {HTMLElement} root */
export async function start(root) {
  document.title = t("home-page-title", { page: t("league-title") });
  const [league, rights] = await Promise.all([
    load("/api/league"),
    load("/api/host"),
    useStyles("league"),
    useStyles("league-profile"),
  ]);
  const page = new LeaguePage(root, league, rights);
  await page.show();
  page.keepUp();
  addEventListener("popstate", () => page.show());
}

class LeaguePage {
  /** @type {Profile | null} */
  #profile = null;
  #map = backdrop();

  /**
   * @param {HTMLElement} root
   * @param {League} league
   * @param {Rights} rights
   */
  constructor(root, league, rights) {
    this.root = root;
    this.league = league;
    this.rights = rights;
  }

  /** The person in the address, or else oneself, or else the leader. */
  get #chosen() {
    const { me, players } = this.league;
    return Number(new URLSearchParams(location.search).get("person")) || (me ?? players[0])?.person;
  }

  async show() {
    const person = this.#chosen;
    const profile = person ? await call(`/api/league/${person}`).catch(complain) : null;
    if (person !== this.#chosen) return;
    this.#profile = profile ?? this.#profile;
    this.#draw();
  }

  /** Ask again for as long as the server is working out ratings. */
  async keepUp() {
    while (this.league.updating) {
      await new Promise((resume) => setTimeout(resume, REFRESH_MS));
      const league = await call("/api/league").catch(() => this.league);
      if (league.updating) continue;
      this.league = league;
      await this.show();
    }
  }

  /** @param {number} person */
  async #choose(person) {
    if (person !== this.#chosen) history.pushState(null, "", `?person=${person}`);
    await this.show();
    const name = this.root.querySelector("h2[tabindex]");
    if (!(name instanceof HTMLElement)) return;
    name.focus({ preventScroll: true });
    const { top } = name.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) name.scrollIntoView();
  }

  async #loadMore() {
    const before = this.league.players;
    const { players, count } = await call(`/api/league?offset=${before.length}`);
    this.league = { ...this.league, players: [...before, ...players], count };
    this.#draw();
  }

  #draw() {
    const { league, rights } = this;
    const choose = (/** @type {number} */ person) => this.#choose(person);
    render(
      html`${this.#map}
      <main class="league">
        <div class="heading">
          <a class="button round" href="/" aria-label=${t("home-back")}>${icon("back")}</a>
          <h1>${t("league-title")}</h1>
          ${rights.host ? html`<a class="button" href="/people">${icon("team")} ${t("league-people")}</a>` : nothing}
        </div>
        ${league.count ? this.#standings(choose) : emptyLeague(rights)}
        ${this.#profile ? profilePanel(this.#profile, league, choose) : nothing}
      </main>`,
      this.root,
    );
  }

  /** @param {import("./standings.js").Choose} choose */
  #standings(choose) {
    const { players, count, histories, bots, updating } = this.league;
    const leaders = histories.map((history, place) => ({
      name: players[place].name,
      colour: colourOf(players, players[place].person) ?? "neutral",
      history,
    }));
    const more = () => this.#loadMore().catch(complain);
    return html`<section class="panel">
      ${updating ? html`<p class="updating" role="status">${t("league-updating")}</p>` : nothing}
      ${standingsTable(this.league, this.#profile?.person, choose)}
      ${players.length < count ? html`<button type="button" @click=${more}>${t("league-more")}</button>` : nothing}
      ${leaders.length > 1 ? html`<h2>${t("league-chart", { isAll: leaders.length === count })}</h2> ${ratingChart(leaders, bots)}` : nothing}
      <small>${t("league-rating-help")} ${t("league-luck-help")}</small>
    </section>`;
  }
}

/** @param {Rights} rights */
const emptyLeague = ({ creates }) =>
  html`<section class="empty panel">
    ${icon("crown")}
    <h2>${t("league-empty")}</h2>
    <p>${t("league-empty-line")}</p>
    ${creates ? html`<a class="button primary" href="/new?friends">${t("home-with-friends")}</a>` : nothing}
  </section>`;
