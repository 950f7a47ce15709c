// Starts each part of the page.

import { Terminal } from "./console/terminal";
import { byId } from "./dom";
import { fromBase64 } from "./files";
import { firmware } from "./firmware";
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

async function startToy(): Promise<void> {
    const [colour, plain] = await Promise.all([
        Chip.load(fromBase64(firmware.modules.colour)),
        Chip.load(fromBase64(firmware.modules.plain)),
    ]);
    setUpEepromFile(setUpToy({ colour, plain }, terminal), colour);
    setUpRealToy(portOwner, terminal, colour);
}

document.body.classList.toggle("no-serial", !(navigator as Partial<Navigator>).serial);
setUpDownloads();
setUpFlashing(portOwner);
startToy().catch((error: unknown) => {
    byId("no-toy", HTMLElement).hidden = false;
    throw error;
});
