standing: \b(sta|staan|staand|opstaan|loop|lopen|wandel\w*|ommetje|benen|voeten|tenen)\b
health_claims: \b(gezond|risico|bloed|doorbloeding|hart\b|\w*pijn|klacht|wervel|calorie|stofwisseling|voorkom|verbeter|goed voor|slecht voor|onderzoek|dokter|arts)
illness: (ziek|koorts|griep|verkoud|symptom|herstel|medic|beterschap)
hints_of_illness: \b(rust|voel|beter|zorg|vocht|bed\b)
cheering_or_guilt: '!|\b(geweldig|goed gedaan|goed zo|goed bezig|reeks|moet|lui\b|genegeerd|mislukt|alweer)'
counted_breaths: \b(één|twee|drie|vier|vijf|zes)( \w+)? ademhaling(en)?\b
repetitions: \b(keer|maal|herhaal|herhaling)
speakable: '[A-Za-zéëï\d ,.?:''-]+[.?]'
longest_spoken: 90
