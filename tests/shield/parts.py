"""Whether the parts fit their holes, and the silkscreen tells the truth about them."""
import math
from itertools import combinations

import pcbnew

from design import (SAME_PLACE, Box, Design, Findings, Item, distance, front_labels,
                    legs_from_mark, place, point)

# Our footprints, and those that KiCad's librarians drew from the makers' sheets for the same parts.
LIBRARY_TWINS = {
    "LED_5mm_Red_Green": "LED_THT:LED_D5.0mm-3",
    "Key_6mm": "Button_Switch_THT:SW_PUSH_6mm_H9.5mm",
    "Buzzer_12mm": "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm",
    "Resistor_10mm": "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal",
    "Header_1x06": "Connector_PinHeader_2.54mm:PinHeader_1x06_P2.54mm_Vertical",
    "Header_1x08": "Connector_PinHeader_2.54mm:PinHeader_1x08_P2.54mm_Vertical",
    "Header_1x10": "Connector_PinHeader_2.54mm:PinHeader_1x10_P2.54mm_Vertical",
}
PLAIN_LED = "LED_THT:LED_D5.0mm"

# As in docs/playing.md.
MENU = {"1": "NEW GAME", "2": "PLAYERS", "3": "LEVEL", "4": "RULES", "5": "FIRST", "6": "SCORES",
        "7": "SOUND", "8": "MARKS", "9": "DEMO", "*": "BACK", "0": "SELF-TEST", "#": "BACK"}


def from_library(design: Design, name: str) -> Item:
    library, footprint = name.split(":")
    return pcbnew.FootprintLoad(str(design.kicad_share / f"footprints/{library}.pretty"), footprint)


def spacing(part: Item) -> list[tuple[list[str], float]]:
    """How far each pad is from each other one, which does not depend on how the part is turned."""
    return sorted((sorted([one.GetNumber(), other.GetNumber()]), round(distance(one, other), 2))
                  for one, other in combinations(part.Pads(), 2))


def smallest_hole(part: Item) -> int:
    return int(min(pad.GetDrillSize().x for pad in part.Pads()))


def pad_by_flat(led: Item) -> str:
    """The flat is the only straight line in the drawing of an LED's body."""
    flat = next(item for item in led.GraphicalItems() if isinstance(item, pcbnew.PCB_SHAPE)
                and item.GetLayer() == pcbnew.F_Fab and item.GetShape() == pcbnew.SHAPE_T_SEGMENT)
    return str(min(led.Pads(), key=lambda pad: distance(pad, flat)).GetNumber())


def footprints(design: Design) -> Findings:
    """Each part's pads match KiCad's libraries"""
    twins = {ours: from_library(design, theirs) for ours, theirs in LIBRARY_TWINS.items()}
    for part in design.board.GetFootprints():
        twin = twins.get(str(part.GetFPID().GetLibItemName()))
        if twin is None:
            yield f"{part.GetReference()} has no twin in KiCad's libraries"
        elif spacing(part) != spacing(twin):
            yield f"{part.GetReference()} has its pads in other places"
        elif smallest_hole(part) < smallest_hole(twin):
            yield f"{part.GetReference()} has a hole that is too small"

    plain_pitch = distance(*from_library(design, PLAIN_LED).Pads())
    red = pad_by_flat(twins["LED_5mm_Red_Green"])
    for led in design.parts("D"):
        legs = legs_from_mark(led, "R")
        if not legs or legs[0].GetNumber() != red or pad_by_flat(led) != red:
            yield f"{led.GetReference()} does not have its R and its flat by pad {red}"
        elif abs(distance(legs[0], legs[1]) - plain_pitch) > SAME_PLACE:
            yield f"{led.GetReference()} does not take a plain LED"


def cell_around(design: Design, item: Item) -> Box | None:
    """The nearest printed lines on all four sides of the item, if there are any."""
    at = place(item)
    xs, ys = [-math.inf, math.inf], [-math.inf, math.inf]
    for line in design.board.GetDrawings():
        if (isinstance(line, pcbnew.PCB_SHAPE) and line.GetLayer() == pcbnew.F_SilkS
                and line.GetShape() == pcbnew.SHAPE_T_SEGMENT):
            start, end = sorted([point(line.GetStart()), point(line.GetEnd())])
            if start.x == end.x and start.y < at.y < end.y:
                xs.append(start.x)
            if start.y == end.y and start.x < at.x < end.x:
                ys.append(start.y)
    cell = Box(max(x for x in xs if x < at.x), max(y for y in ys if y < at.y),
               min(x for x in xs if x >= at.x), min(y for y in ys if y >= at.y))
    return cell if all(map(math.isfinite, cell)) else None


def silkscreen(design: Design) -> Findings:
    """Each key shares a cell with its LED, and the labels are right"""
    keys = design.keys()
    cells = [cell_around(design, led) for led in design.leds()]
    for number, cell in enumerate(cells, 1):
        key = keys.get(str(number))
        if cell is None or cells.count(cell) > 1:
            yield f"LED {number} has no cell of its own"
        elif key is None or cell_around(design, key) != cell:
            yield f"key {number} is not in the cell of LED {number}"

    labels = front_labels(design.board.GetDrawings())
    for sign, key in keys.items():
        below = [label for label in labels if place(label).y > place(key).y]
        word = min(below, key=lambda label: distance(label, key)).GetText()
        if word != MENU.get(sign):
            yield f"key {sign} is labelled {word}, not {MENU.get(sign)}"

    for resistor in design.parts("R"):
        shown = [label.GetShownText(False) for label in front_labels(resistor.GraphicalItems())]
        if shown != [resistor.GetValue()]:
            yield f"{resistor.GetReference()} does not show its value"
