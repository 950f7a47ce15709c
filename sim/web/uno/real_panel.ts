// The buttons that connect the console to a real toy, test it and look after its scores.

import { Scrollback } from "../console/scrollback";
import type { Terminal } from "../console/terminal";
import { byId, onClick } from "../dom";
import { download, onFilePicked } from "../files";
import { mayLose } from "../question";
import { readScoreFile } from "../scores/score_file";
import { counted, toCommand } from "../scores/table";
import type { Chip } from "../toy/chip";
import { JobView } from "./job_view";
import type { PortOwner } from "./owner";
import type { RealToy } from "./real_toy";

const BACKUP_NAME = "tictactoe-scores.txt";

export function setUpRealToy(owner: PortOwner, terminal: Terminal, chip: Chip): void {
    const view = new JobView(
        "real",
        owner,
        (step) =>
            `The page was left during a restore, at "${step}" Connect, and restore that file again.`,
    );
    const scrollback = new Scrollback("real-log");
    const tools = byId("real-tools", HTMLElement);
    const print = (text: string) => {
        scrollback.write(text);
    };

    const connect = onClick("connect", () => {
        void view.show(connect, (progress) =>
            owner.toy ? owner.disconnect(progress) : owner.connect(print, progress),
        );
    });

    const selfTest = onClick("self-test", () => {
        void view.show(selfTest, (progress) => owner.selfTest(progress));
    });

    const save = onClick("back-up", () => {
        void view.show(save, async (progress) => {
            const table = await owner.readScores(progress);
            if (table.length === 0) {
                return "It has no scores yet, so there is nothing to save.";
            }
            download(BACKUP_NAME, table.map((score) => `${toCommand(score)}\n`).join(""));
            return `Saved ${counted(table.length, "name")} as ${BACKUP_NAME}, among your downloads.`;
        });
    });

    const restore = onFilePicked("restore", (file) => {
        const read = () => readScoreFile(file, chip);
        const consent = (losses: string[]) =>
            mayLose(`Restore ${file.name}?`, losses, "Restore anyway");
        void view.show(restore, (progress) => owner.restore(read, consent, progress));
    });

    function handConsoleTo(toy: RealToy | undefined): void {
        if (!toy && tools.contains(document.activeElement)) {
            connect.focus();
        }
        connect.textContent = toy ? "Disconnect" : "Connect";
        tools.hidden = !toy;
        scrollback.endLine();
        terminal.use(
            toy && {
                title: "Console: your real toy",
                scrollback,
                send: (lines) => {
                    toy.type(lines);
                },
                interrupt: () => {
                    toy.interrupt();
                },
            },
        );
    }

    let shown: RealToy | undefined;
    owner.watch(() => {
        for (const button of [connect, selfTest, save, restore]) {
            button.disabled = owner.isBusy;
        }
        if (owner.toy !== shown) {
            handConsoleTo((shown = owner.toy));
        }
    });
    owner.onDropped = (why, isFault) => {
        view.status.say(why, isFault ? "bad" : "plain");
    };
}
