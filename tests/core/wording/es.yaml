standing: \b(de pie|lev[aá]nt|camin|pase[oa]|piernas|puntillas)
health_claims: \b(salud|sano|riesgo|sangre|circulaci|corazón|dolor|tensión|columna|postura|calor[ií]a|metabol|previen|preven|mejora|benefici|bueno para|malo para|estudios|doctor)
illness: \b(enferm|fiebre|grip[ea]|resfr|catarro|síntoma|recuperaci|recupérate|m[eé]dic|malestar)
hints_of_illness: \b(repos|descans|sient|mejor|cuid|hidrat|líquido)
cheering_or_guilt: '[!¡]|\b(genial|bien hecho|buen trabajo|ánimo|racha|deberías|debes|tienes que|pereza|ignora|fallado)'
counted_breaths: \b(una|dos|tres|cuatro|cinco|seis)( \w+)? respiraci(ón|ones)\b
repetitions: \b(veces|repeticiones|repite)\b
speakable: '[A-Za-zÁÉÍÓÚÑáéíóúüñ\d ,.¿?:]+[.?]'
longest_spoken: 90
