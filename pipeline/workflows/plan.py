"""The stages of topicatlas, in data-flow order."""

from ..engine.plan import Plan
from ..engine.stage import Stage
from ..fetch.settings import STAGE as FETCH
from ..stages.clustering.stage import STAGE as CLUSTERING
from ..stages.entities.stage import STAGE as ENTITIES
from ..stages.fields.stage import STAGE as FIELDS
from ..stages.pairs.stage import STAGE as PAIRS
from ..stages.related.stage import STAGE as RELATED
from ..stages.screening.stage import STAGE as SCREENING
from ..stages.sources.stage import STAGE as SOURCES
from ..stages.study.stage import STAGE as STUDY
from ..stages.topics.stage import STAGE as TOPICS

SQL_ONLY = Stage()

PLAN = Plan(
    {
        "fetch": FETCH,
        "sources": SOURCES,
        "entities": ENTITIES,
        "screening": SCREENING,
        "related": RELATED,
        "corpus": SQL_ONLY,
        "pairs": PAIRS,
        "clustering": CLUSTERING,
        "accuracy": SQL_ONLY,
        "overlap": SQL_ONLY,
        "uncertainty": SQL_ONLY,
        "study": STUDY,
        "fields": FIELDS,
        "people": SQL_ONLY,
        "topics": TOPICS,
        "portfolios": SQL_ONLY,
        "field_statistics": SQL_ONLY,
    }
)
