// The guides: parts of the manual, which stay packed until one is opened.

import { byId, make } from "../dom";
import { unpackText } from "../files";

/** What render.ts makes. */
export interface Manual {
    /** For each board, the markup of each guide by its id. */
    editions: Record<string, Record<string, string>>;
    /** SVG, by the path that an element has as its `data-picture`. */
    pictures: Record<string, string>;
}

function urlOf(svg = ""): string {
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function showCard(): Promise<void> {
    const card = byId("card", HTMLImageElement);
    card.src = urlOf(await unpackText(card.dataset.packed ?? ""));
}

export class Guides {
    /** Called when a link leads to another board's guide. */
    onBoardWanted: (board: string) => void = () => undefined;

    private board = "";
    private manual: Promise<Manual> | undefined;
    /** So that a guide which stays the same keeps its ticks. */
    private readonly shown = new Map<string, string>();

    constructor() {
        for (const guide of document.querySelectorAll(".guide")) {
            const print = make("button", "", "Print this guide");
            print.addEventListener("click", () => {
                guide.classList.add("to-print");
                window.print();
            });
            addEventListener("afterprint", () => {
                guide.classList.remove("to-print");
            });
            guide.addEventListener("toggle", () => void this.fill());
            guide.append(print, make("div", "manual"));
        }
        document.addEventListener("click", ({ target }) => {
            const link = target instanceof Element ? target.closest("a") : null;
            if (link?.dataset.board !== undefined) {
                this.onBoardWanted(link.dataset.board);
            }
            void this.reveal(link?.getAttribute("href") ?? "");
        });
        addEventListener("hashchange", () => void this.reveal(location.hash));
        void this.reveal(location.hash);
    }

    /** Makes them the guides for this board's LEDs. */
    follow(board: string): void {
        this.board = board;
        if (this.manual) {
            void this.fill();
        }
    }

    /** Unfolds the guide that a link leads into. Any other link is left to the browser. */
    private async reveal(href: string): Promise<void> {
        if (href.startsWith("#guide-")) {
            await this.fill();
            const end = document.getElementById(href.slice(1));
            end?.closest("details")?.toggleAttribute("open", true);
            end?.scrollIntoView();
        }
    }

    private async fill(): Promise<void> {
        this.manual ??= unpackText(
            JSON.parse(byId("manual", HTMLScriptElement).text) as string,
        ).then((text) => JSON.parse(text) as Manual);
        const { editions, pictures } = await this.manual;

        for (const [id, markup] of Object.entries(editions[this.board] ?? {})) {
            const body = byId(id, HTMLDetailsElement).querySelector(".manual");
            if (body && this.shown.get(id) !== markup) {
                this.shown.set(id, markup);
                body.innerHTML = markup; // the build's own, with nothing of a user's in it
                for (const element of body.querySelectorAll<HTMLElement>("[data-picture]")) {
                    const attribute = element instanceof HTMLImageElement ? "src" : "href";
                    element.setAttribute(attribute, urlOf(pictures[element.dataset.picture ?? ""]));
                }
            }
        }
    }
}
