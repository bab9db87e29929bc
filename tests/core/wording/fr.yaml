standing: \b(debout|levez-vous|vous lever|march(e|ez|er)\b|promen|quelques pas|jambes?|pieds?)
health_claims: \b(santé|risque|sang\b|circulation|cœur|cardia|douleur|mal\b|tension|colonne|posture|calori|métabol|préven|amélior|bienfait|bénéfi|bon pour|mauvais pour|études? montre|médecin)
illness: \b(malad|souffrant|fièvre|grippe|rhume|symptôm|guéri|rétablissement|convalesc|médic)
hints_of_illness: \b(repos|sent(ez|ir)|mieux|soin|hydrat)
cheering_or_guilt: '!|\b(bravo|super|génial|félicit|bien joué|devez|devriez|il faut|paresse\b|ignoré|échec|raté)'
counted_breaths: \b(une|deux|trois|quatre|cinq|six)( \w+){0,2} respirations?\b
repetitions: \b(fois|répét)
speakable: '[A-Za-zÀÂÇÉÈÊàâçéèêëîïôùûœ\d ,.?:''-]+[.?]'
longest_spoken: 90
