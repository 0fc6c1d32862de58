-- Table 4, with the published values.

WITH published (percent, paper_ari) AS (
    VALUES
        (1, 0.980), (2, 0.960), (5, 0.902), (10, 0.810),
        (20, 0.640), (30, 0.490), (40, 0.360), (50, 0.258)
)

SELECT shuffle_calibration.shuffled_fraction, shuffle_calibration.ari, published.paper_ari
FROM shuffle_calibration
INNER JOIN published ON round(100 * shuffle_calibration.shuffled_fraction) = published.percent
ORDER BY shuffle_calibration.shuffled_fraction
