"""Position each caption at the nearest free point to its topic, or omit it if there is none."""

import textwrap
from typing import Any

import numpy as np
import pyarrow as pa

from ...common.text import estimate_text_width
from ...engine.job import Job
from .force_layout import HEIGHT, WIDTH, FloatArray

WRAPPER = textwrap.TextWrapper(
    22, break_long_words=False, break_on_hyphens=False, max_lines=4, placeholder="…"
)
LINE_HEIGHT = 1.15
DIRECTIONS = np.array(
    [(0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -0.7), (-0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)]
)
# Candidate offsets from a topic's center, as fractions of its extent, nearest first.
INNER_OFFSETS = np.vstack([(0, 0), *(fraction * DIRECTIONS for fraction in (0.3, 0.6, 1))])
LEADER_LENGTHS = (2, 14, 30, 50, 75, 105, 140, 180, 230, 300)
# The caption of a featured circle below this radius lies outside it, and no caption covers it.
MIN_COVERED_RADIUS = 30


def compute_captions(job: Job) -> None:
    candidates = job.warehouse.fetch_rows("topics/queries/captions/candidates")
    captions = []
    for view in ("phone", "wide"):
        view_candidates = [candidate for candidate in candidates if candidate["view"] == view]
        # Rows of center x, y, half width and half height.
        boxes = np.array(
            [
                (topic["x"], topic["y"], topic["extent"], topic["extent"])
                for topic in filter(_needs_leader_line, view_candidates)
            ]
        ).reshape(-1, 4)
        for candidate in view_candidates:
            lines = WRAPPER.wrap(candidate["label"]) or [""]
            width = max(map(estimate_text_width, lines)) * (1.08 if candidate["is_bold"] else 1)
            size_in_ems = np.array([width + 0.5, LINE_HEIGHT * len(lines) + 0.4])
            half_size = candidate["font_size"] * size_in_ems / 2
            centers = _list_centers(candidate, half_size)
            axis_overlaps = abs(centers[:, None] - boxes[:, :2]) < half_size + boxes[:, 2:]
            has_collision = axis_overlaps.all(axis=2).any(axis=1)
            if has_collision.all() or 2 * half_size[0] >= WIDTH:
                continue
            center = centers[has_collision.argmin()]
            boxes = np.vstack([boxes, [*center, *half_size]])
            captions.append(
                {key: candidate[key] for key in ("view", "topic_id", "font_size", "is_bold")}
                | {"x": center[0], "y": center[1], "lines": lines}
                | {"leader_line": _compute_leader_line(candidate, center, half_size)}
            )
    if captions:
        job.warehouse.insert_arrow("map_captions", pa.Table.from_pylist(captions))


def _needs_leader_line(topic: dict[str, Any]) -> bool:
    return topic["is_featured"] and topic["is_drawn"] and topic["extent"] < MIN_COVERED_RADIUS


def _list_centers(topic: dict[str, Any], half_size: FloatArray) -> FloatArray:
    """Return the candidate centers of a caption. Only a featured one may leave its topic."""
    offsets = [topic["extent"] * INNER_OFFSETS]
    if topic["is_featured"]:
        offsets += [DIRECTIONS * (topic["extent"] + gap + half_size) for gap in LEADER_LENGTHS]
    centers = np.array([topic["x"], topic["y"]]) + np.vstack(offsets)
    return centers.clip(half_size, (WIDTH, HEIGHT) - half_size).round(1)


def _compute_leader_line(
    topic: dict[str, Any], center: FloatArray, half_size: FloatArray
) -> list[float] | None:
    anchor = np.array([topic["x"], topic["y"]])
    end = anchor.clip(center - half_size, center + half_size)
    distance = np.hypot(*(end - anchor))
    if distance <= topic["extent"]:
        return None
    start = anchor + (end - anchor) * topic["extent"] / distance
    return np.concatenate([start, end]).round(1).tolist()
