"""Copy the ISO 3166 countries and subdivisions into the warehouse."""

from itertools import chain

import pyarrow as pa
import pycountry

from ...engine.job import Job

# Addresses in these countries often end in a state or province.
COUNTRIES_WITH_STATES = ("US", "CA", "AU")


def load_regions(job: Job) -> None:
    """Fill iso_regions."""
    states = (pycountry.subdivisions.get(country_code=code) for code in COUNTRIES_WITH_STATES)
    rows = [dict(region) for region in chain(pycountry.countries, *states)]
    schema = job.warehouse.db.table(job.step.name).to_arrow_table().schema
    job.warehouse.insert_arrow(job.step.name, pa.Table.from_pylist(rows, schema))
