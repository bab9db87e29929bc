standing: \b((auf(zu)?)?steh(e|en)?\b|geh(e|en)?\b|spazier|schritt|beine\b|füße\b|zehen|watschel)
health_claims: gesund|risiko|\bblut|kreislauf|\bherz|schmerz|verspann|wirbel|\bhaltung|kalorie|stoffwechsel|vorbeug|verbesser|fördert|gut für|schlecht für|schädlich|studie|arzt
illness: krank|unwohl|fieber|grippe|erkält|symptom|genes|besserung|medi(zin|kament)
hints_of_illness: erhol|ausruh|ruh dich|fühl|besser|pflege|schonung|flüssigkeit
cheering_or_guilt: '!|\b(super|toll|klasse|gut gemacht|weiter so|serie|solltest|musst|faul\b|ignoriert|versäumt)'
counted_breaths: \b(einen|zwei|drei|vier|fünf|sechs)( \w+){0,2} Atemz(ug|üge)\b
repetitions: (zwei|drei|vier|fünf|sechs|zehn) ?mal\b|wiederhol
speakable: '[A-Za-zÄÖÜäöüß\d ,.?:-]+[.?]'
longest_spoken: 90
