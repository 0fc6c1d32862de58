-- The total duration of each stage's steps in their latest builds.

WITH latest_builds AS (
    SELECT stage, step, max(finished_at) AS finished_at, arg_max(seconds, finished_at) AS seconds
    FROM step_log
    GROUP BY stage, step
)

SELECT
    stage,
    count(*) AS step_count,
    round(sum(seconds), 1) AS seconds,
    strftime(max(latest_builds.finished_at), '%Y-%m-%d %H:%M UTC') AS last_built
FROM latest_builds
GROUP BY stage
ORDER BY min(latest_builds.finished_at)
