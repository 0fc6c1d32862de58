-- Whether two results of list_name_parts that both contain `shared_part` may be one person: another
-- part of one is a prefix of another part of the other, or one name has no other part.

CREATE OR REPLACE TEMP MACRO have_compatible_parts(parts, other_parts, shared_part) AS
len(parts) = 1 OR len(other_parts) = 1 OR len([
    part FOR part IN parts
    IF part != shared_part AND len([
        other FOR other IN other_parts
        IF other != shared_part AND (starts_with(part, other) OR starts_with(other, part))
    ]) > 0
]) > 0
