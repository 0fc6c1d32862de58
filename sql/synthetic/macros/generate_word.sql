-- A pronounceable pseudoword, such as "velorin", for each `number` below 1.3 million.
-- Higher numbers give longer words.

CREATE OR REPLACE TEMP MACRO generate_word(number) AS
concat(
    substr('bacadafagahakalamanaparasatavabecedelemeneperesetevecidili', 1 + 2 * (number % 29), 2),
    substr('lorivenutadocemiragusobipaxefolune', 1 + 2 * (number % 17), 2),
    substr(
        'narotelimudavocipebusagilofemazitukore',
        1 + 2 * (number // 5423 % 19),
        2 * sign(number // 5423)
    ),
    substr(
        'talemirosudanecovipafugebo', 1 + 2 * (number // 103037 % 13), 2 * sign(number // 103037)
    ),
    substr('rinlexsoltanmerdoxvirnidpamzolcet', 1 + 3 * (number % 11), 3)
)
