import base64
import gzip

from pipeline.reports.embedding import compress_text, limit_bytes


def test_compressed_text_round_trips():
    assert gzip.decompress(base64.b64decode(compress_text("</script> α"))).decode() == "</script> α"


def test_texts_are_kept_in_order_until_one_exceeds_the_limit():
    texts = ["αβ", "gamma", "d"]  # 4, 5 and 1 bytes.
    assert limit_bytes(texts, 8) == ["αβ"]
    assert limit_bytes(texts, 9) == ["αβ", "gamma"]
    assert limit_bytes(texts, -1) == []
