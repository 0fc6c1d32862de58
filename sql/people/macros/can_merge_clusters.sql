-- Whether `link` may join two clusters with the attributes `one` and `other`. Two ORCID iDs never
-- join. A shared identifier overrides the names. A database can give one person several ids, so
-- those join, but only on evidence besides the name.

CREATE OR REPLACE TEMP MACRO can_merge_clusters(link, one, other) AS
(one.orcid != other.orcid) IS NOT TRUE AND (
    link.is_identifier OR NOT have_conflicting_names(one, other) AND (
        link.has_context OR (
            one.vendor_id != other.vendor_id
            AND split_part(one.vendor_id, ':', 1) = split_part(other.vendor_id, ':', 1)
        ) IS NOT TRUE
    )
)
