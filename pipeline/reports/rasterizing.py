"""Convert SVG to PNG."""

import struct
import zlib

import fontpkg
import resvg_py

from ..common.outputs import PNG_MARKER_CHUNK

# Arimo has the metrics of Arial, for which the figures are laid out, and needs no installation.
# System fonts supply only the characters that it lacks.
FONT_FAMILY = "Arimo"
# The signature and the IHDR chunk, which must come first.
PNG_HEADER_BYTE_COUNT = 33


def rasterize_svg(svg: str, width_pixels: int) -> bytes:
    """An opaque PNG that `is_product_output` recognizes."""
    png = resvg_py.svg_to_bytes(
        svg,
        width=width_pixels,
        background="#fff",
        font_files=[str(fontpkg.path(FONT_FAMILY))],
        style_sheet=f"text {{ font-family: {FONT_FAMILY} }}",
    )
    data_length = struct.pack(">I", len(PNG_MARKER_CHUNK.removeprefix(b"tEXt")))
    chunk = data_length + PNG_MARKER_CHUNK + struct.pack(">I", zlib.crc32(PNG_MARKER_CHUNK))
    return png[:PNG_HEADER_BYTE_COUNT] + chunk + png[PNG_HEADER_BYTE_COUNT:]
