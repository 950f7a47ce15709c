// Asks before something is lost.

import { byId, make } from "./dom";

const dialog = byId("question", HTMLDialogElement);

// The second half of a double tap was aimed at whatever lay under the question.
dialog.addEventListener("click", (event) => {
    if (event.detail > 1) {
        event.preventDefault();
    }
});

/** Resolves to whether the button labelled `yes` was pressed. With no losses there is no question. */
export async function mayLose(question: string, losses: string[], yes: string): Promise<boolean> {
    if (losses.length === 0) {
        return true;
    }
    byId("question-title", HTMLElement).textContent = question;
    byId("question-losses", HTMLElement).replaceChildren(
        ...losses.map((loss) => make("li", "", loss)),
    );
    const button = byId("question-yes", HTMLButtonElement);
    button.textContent = yes;
    dialog.returnValue = "";
    dialog.showModal();
    await new Promise((resolve) => {
        dialog.addEventListener("close", resolve, { once: true });
    });
    return dialog.returnValue === button.value;
}

/** Answers no, if a question is open. */
export function withdrawQuestion(): void {
    dialog.close();
}
