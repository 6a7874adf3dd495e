"""Cover some results, and no others, with a few boxes: a set of values for each field."""

from collections import defaultdict

FIELDS = ("api", "case", "input", "dtype", "mode", "device")
_WIDENING_ORDER = (0, 4, 3, 1, 2)  # forms, mode, dtype, case, input

Point = tuple[str, ...]
Box = tuple[frozenset[str] | None, ...]  # None: any


def inside(point: Point, box: Box) -> bool:
    return all(allowed is None or value in allowed for value, allowed in zip(point, box, strict=True))


def boxes_around(wanted: list[Point], others: list[Point]) -> list[Box]:
    """Widen each point, one field at a time, for as long as that takes in wanted points only."""
    boxes: list[Box] = []
    for point in wanted:
        if any(inside(point, box) for box in boxes):
            continue
        box: Box = tuple(frozenset([value]) for value in point)
        for field in _WIDENING_ORDER * 2:
            wider = (*box[:field], None, *box[field + 1 :])
            gains = any(inside(other, wider) and not inside(other, box) for other in wanted)
            if gains and not any(inside(other, wider) for other in others):
                box = wider
        boxes = [old for old in boxes if not all(inside(p, box) for p in wanted if inside(p, old))] + [box]
    return boxes


def merged(boxes: list[Box]) -> list[Box]:
    """Join boxes that differ in one field."""
    for field in _WIDENING_ORDER * 2:
        alike: dict[Box, list[frozenset[str] | None]] = defaultdict(list)
        for box in boxes:
            alike[(*box[:field], None, *box[field + 1 :])].append(box[field])
        boxes = [
            (*rest[:field], None if None in values else frozenset().union(*filter(None, values)), *rest[field + 1 :])
            for rest, values in alike.items()
        ]
    return boxes
