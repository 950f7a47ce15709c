// The sketch, and each board's hex with the avrdude line that flashes it.

import { byId, make, onClick } from "../dom";
import { download, fromBase64 } from "../files";
import { firmware } from "../firmware";
import { boards } from "./boards";

function examplePort(): string {
    const system = navigator.userAgent;
    return system.includes("Windows")
        ? "COM3"
        : system.includes("Mac")
          ? "/dev/cu.usbmodem1101"
          : "/dev/ttyACM0";
}

export function setUpDownloads(): void {
    onClick("download-sketch", () => {
        download("tictactoe-sketch.zip", fromBase64(firmware.sketch));
    });
    for (const { name, title, hex, fileName } of boards) {
        const button = make("button", "", `Download the ${name} hex`);
        button.addEventListener("click", () => {
            download(fileName, hex);
        });
        const line = `avrdude -p atmega328p -c arduino -P ${examplePort()} -b 115200 -D -U flash:w:${fileName}:i`;
        byId("download-list", HTMLElement).append(
            make("li", "", make("h3", "", title), button, make("code", "", line)),
        );
    }
}
