standing: \b(stand|stood|walk|stroll|step|get(ting)? up|rise|feet|legs|toes)
health_claims: \b(health|risk|blood|circulat|heart|pain|ache|strain|spine|posture|calor|metabol|prevent|improve|boost|benefit|good for|bad for|research|doctor)
illness: \b(sick|ill(ness)?\b|unwell|fever|flu\b|cold|symptom|recover|medic)
hints_of_illness: \b(rest|feel|better|care|hydrat|fluid)
cheering_or_guilt: '!|\b(great|well done|good job|streak|should\b|must|lazy|ignored|failed)'
counted_breaths: \b(one|two|three|four|five|six)( \w+){0,2} breaths?\b
repetitions: \b(times|twice|reps?|repeat)\b
speakable: '[A-Za-z\d ,.?:''-]+[.?]'
longest_spoken: 90
