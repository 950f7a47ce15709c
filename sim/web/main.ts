// Starts each part of the page.

import { Scrollback } from "./console/scrollback";
import { Terminal } from "./console/terminal";
import { byId } from "./dom";
import { unpack } from "./files";
import { firmware, type LedKind } from "./firmware";
import { showCard } from "./guides/guides";
import { setUpToy } from "./toy/case";
import { Chip } from "./toy/chip";
import { setUpEepromFile } from "./toy/eeprom_file";
import { setUpDownloads } from "./uno/downloads";
import { setUpFlashing } from "./uno/flash_panel";
import { PortOwner } from "./uno/owner";
import { choosePort } from "./uno/port";
import { setUpRealToy } from "./uno/real_panel";

const terminal = new Terminal();
const portOwner = new PortOwner(choosePort);

async function loadChip(kind: LedKind): Promise<Chip> {
    return Chip.load(await unpack(firmware.modules[kind]));
}
const colourChip = loadChip("colour");

async function startToy(): Promise<void> {
    const [colour, plain] = await Promise.all([colourChip, loadChip("plain")]);
    setUpEepromFile(setUpToy({ colour, plain }, terminal), colour);
}

function doWithoutToy(): void {
    byId("no-toy", HTMLElement).hidden = false;
    const scrollback = new Scrollback("toy-log");
    const explain = () => {
        scrollback.note("The toy on this page cannot run here. A real one can be connected.");
    };
    terminal.setHome({ title: "Console", scrollback, send: explain, interrupt: explain });
}

document.body.classList.toggle("no-serial", !(navigator as Partial<Navigator>).serial);
void showCard();
setUpDownloads();
setUpFlashing(portOwner);
setUpRealToy(portOwner, terminal, colourChip);
startToy().catch((error: unknown) => {
    doWithoutToy();
    throw error;
});
