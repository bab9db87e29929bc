# What Respite says and shows in Dutch, with "je" as Home Assistant has it. en.yaml explains the keys.

name: Nederlands
seconds_per_character: 0.075
work_rooms: kantoor|bureau|werk ?(kamer|plek|ruimte|hoek)|studeerkamer
bedrooms: slaapkamer
# Transcribers disagree on "één", "beëindig" and "oké".
same_letters: [éèëï, eeei]

lines:
  opening_standing: Vijf minuten staand bewegen. Ben je zover?
  opening_seated: Vijf minuten zittend stretchen. Ben je zover?
  opening_quick: Twee minuten stretchen. Ben je zover?
  opening_mixed: "{minutes} minuten stretchen. Ben je zover?"
  opening_mixed_one: Eén minuut stretchen. Ben je zover?
  opening_mixed_seconds: "{seconds} seconden stretchen. Ben je zover?"
  opening_mixed_and_seconds: "{minutes} minuten en {seconds} seconden stretchen. Ben je zover?"
  opening_custom: Tijd om te stretchen. Ben je zover?
  stretch_finished: Je kunt weer verder.
  stretch_stopped: Oké.
  stretch_title: Stretchpauze
  stretch_step: "{title} · {number} van {count} · {seconds} s"
  stretch_paused: Stretchpauze · gepauzeerd
  nothing_left: Zonder de oefeningen die je weglaat, blijft er geen over.
  stretch_spares_media: De luidspreker blijft stil, want anders raakt hij kwijt wat hij afspeelt.
  reminder_title: Tijd voor een pauze
  reminder_question: Wil je nu stretchen?
  test_line: Dit is Respite. Zo gaan je herinneringen klinken.
  nudge_title: Een seintje
  announcement_title: Aankondiging
  sip_title: Een stil berichtje
  reminder_channel_title: Respite-herinneringen
  stretch_channel_title: Respite-stretchpauzes
  urgent_channel_title: Dringende Respite-aankondigingen
  silent_channel_title: Stille Respite-meldingen
  button_stretch: Nu stretchen
  button_snooze: 10 min later
  button_done: Gedaan
  button_skip: Overslaan
  button_stop: Stoppen
  button_pause: Pauzeren
  button_resume: Hervatten
  button_yes: Ja
  button_more: Nog even rust
  rest_started: Begrepen. Rust maar uit.
  rest_stopped: Oké. Alles weer zoals gewoonlijk.
  sip: Neem een slokje water.
  check_in: Hoe voel je je?
  sip_for: "Bied {name} wat water aan."
  check_in_for: "Kijk even hoe het met {name} gaat."
  back_question: Zit je vandaag weer aan je bureau?
  recap_title: Stille uren
  recap_lights_one: "{count} lamp gedimd tot {percent}%."
  recap_lights_other: "{count} lampen gedimd tot {percent}%."
  recap_players_one: "{count} speler zachter gezet."
  recap_players_other: "{count} spelers zachter gezet."
  recap_cap: "Volume begrensd op {percent}%."
  recap_speech_rate: Spraak iets langzamer gezet.
  recap_quiet: "Stille uren tot {time}."
  recap_quiet_open_ended: Stille uren tot je ze beëindigt.
  recap_next_sip: "Volgende herinnering aan water: {time}."
  recap_missed_sip: "{time}: Neem een slokje water."

cues:
  neck: Draai zachtjes je nek en dan je schouders los, vier trage ademhalingen lang.
  reach: Reik omhoog en buig naar elke kant, telkens twee ademhalingen lang.
  hips: Zet je handen in je zij en draai rustig met je heupen, vijf ademhalingen lang.
  legs: Zet een hiel naar voren en rek zacht je kuit en hamstring, drie ademhalingen per kant.
  chest: Breng je schouders naar achteren en open je borst, drie diepe ademhalingen lang.
  walk: Loop door de kamer en schud je armen en benen los, zes rustige ademhalingen lang.
  breath: Sluit af met één diepe ademhaling en ga rustig terug naar je bureau.
  seated_neck: Laat je schouders zakken en kantel je hoofd opzij, drie ademhalingen per kant.
  seated_reach: Til een arm op zo hoog als prettig is, drie ademhalingen per kant.
  seated_twist: Draai je bovenlichaam zachtjes opzij, drie ademhalingen per kant.
  seated_ankles: Draai met je enkels als dat gaat, of rust gewoon, vijf ademhalingen lang.
  seated_chest: Breng je ellebogen naar achteren en maak je borst breed, vier diepe ademhalingen lang.
  seated_hands: Spreid je vingers en draai langzaam met je polsen, vijf ademhalingen lang.
  seated_breath: Leg je handen neer en sluit af met één diepe ademhaling.
  far_look: Laat je blik rusten op iets in de verte, vier trage ademhalingen lang.
  slow_blink: Doe je ogen zachtjes dicht en weer open, vier ademhalingen lang.
  covered_eyes: Leg je handen als kommetjes over je gesloten ogen, vier ademhalingen lang.
  side_glance: Houd je hoofd stil en kijk langzaam naar links en rechts, vier ademhalingen lang.
  near_and_far: Steek een duim op en kijk om en om naar je duim en de verte, vier ademhalingen lang.
  head_turn: Draai je hoofd en kijk over je schouder, drie ademhalingen per kant.
  chin_tuck: Kijk recht vooruit en schuif je kin zachtjes naar achteren, drie ademhalingen lang.
  chin_drop: Laat je kin richting je borst zakken en blijf zo, drie rustige ademhalingen lang.
  shrug: Trek je schouders op als je inademt en laat ze weer zakken, vier ademhalingen lang.
  elbow_circles: Leg je vingers op je schouders en draai rustig met je ellebogen, vijf ademhalingen lang.
  arm_across: Breng een arm voor je borst langs en houd hem losjes vast, drie ademhalingen per kant.
  wall_lean: Ga staan met je handen tegen een muur, leun naar voren en terug, vijf ademhalingen lang.
  round_and_lift: Leg je handen op je knieën en maak je rug rond en weer lang, vijf ademhalingen lang.
  forward_reach: Vouw je handen in elkaar en reik ermee naar voren, vier ademhalingen lang.
  side_lean: Pak met één hand je zitting vast en leun iets die kant op, twee ademhalingen per kant.
  back_arch: Ga staan met je handen in je onderrug en leun iets achterover, drie ademhalingen lang.
  fingers_up: Strek een arm, vingers omhoog, en trek ze zacht naar je toe, drie ademhalingen per kant.
  fingers_down: Strek een arm en duw je hand zachtjes omlaag, drie ademhalingen per kant.
  soft_fists: Maak losse vuisten en doe je handen weer wijd open, vier ademhalingen lang.
  palms_together: Breng je handpalmen voor je borst samen en laat ze iets zakken, vier ademhalingen lang.
  knee_lift: Til zittend om en om een knie op als dat gaat, vijf ademhalingen lang.
  pelvic_rock: Kantel zittend je bekken zachtjes naar voren en naar achteren, vijf ademhalingen lang.
  step_back: Ga staan, stap naar achteren en duw je heupen iets vooruit, drie ademhalingen per kant.
  side_lift: Ga staan, houd je bureau vast en til een been iets opzij, drie ademhalingen per kant.
  knee_straighten: Strek zittend een knie als dat gaat, drie ademhalingen per kant.
  heel_rock: Til zittend je hielen op en laat ze weer zakken als dat gaat, vier ademhalingen lang.
  heel_raise: Houd je bureau vast, ga op je tenen staan en zak weer terug, vier ademhalingen lang.
  calf_press: Ga voor een muur staan en duw achter je een hiel omlaag, drie ademhalingen per kant.

# `{minutes}` may be 1, so "minuten" never follows it.
reminders:
  minimal:
    - Tijd voor een pauze.
    - Even pauze.
    - Even bewegen.
    - Rek je eens uit.
    - Even iets anders.
    - Een korte onderbreking.
    - Pauze, als het uitkomt.
    - Schouders los.
    - Kijk eens op.
    - Even een andere houding.
    - Even op adem komen.
    - Handen van de toetsen.
    - Een momentje voor jezelf.
    - text: Even opstaan.
      seated: Even stretchen.
    - text: Een stukje lopen.
      seated: Een ander uitzicht.
    - text: Even de benen strekken.
      seated: Even de armen strekken.

  friendly:
    - Misschien is dit een fijn moment voor een pauze.
    - Maak je zin rustig af en neem dan even de tijd.
    - Wat dacht je van een paar minuten zonder scherm?
    - Je werk is er straks ook nog. Blaas gerust even uit.
    - Als je iets hebt afgerond, kun je je lekker uitrekken.
    - Het heeft geen haast. Pauzeer wanneer het jou past.
    - Zin in koffie of thee? Dit zou een mooi moment zijn.
    - Bij dezen een kleine uitnodiging om wat te bewegen.
    - Je mag dit best even laten liggen.
    - Zullen we het hier een paar minuten bij laten?
    - Kijk anders eens wat voor weer het is.
    - De komende minuten zijn voor jou, als je wilt.
    - Onthoud waar je was, dan pak je de draad straks weer op.
    - text: Zin om even op te staan?
      seated: Zin om je even los te schudden?
    - text: Een ommetje is nu misschien wel prettig.
      seated: Een blik naar buiten is nu misschien wel prettig.
    - text: Ga gerust even je benen strekken.
      seated: Leun gerust even achterover en strek je armen.

  action:
    - Rol je schouders langzaam naar achteren, drie ademhalingen lang.
    - Reik naar het plafond en laat je armen rustig weer zakken.
    - Zoek het verste punt dat je kunt zien en blijf er even naar kijken.
    - Vul je glas eens bij.
    - Draai rustig naar links en dan naar rechts.
    - Leg alles even neer en schud je handen los.
    - Breng je oor richting je schouder en wissel dan van kant.
    - Spreid je armen en adem langzaam in en uit.
    - Ruim één ding van je bureau op.
    - Vouw je vingers in elkaar en duw je handpalmen van je af.
    - text: Sta op en haal rustig adem.
      seated: Maak je rug lang en haal rustig adem.
    - text: Loop naar het raam en kijk even naar buiten.
      seated: Draai je naar het raam en kijk even naar buiten.
    - text: Loop op je gemak een rondje door de kamer.
      seated: Maak op je gemak een paar cirkels met je armen.
    - text: Ga staan en wieg zachtjes heen en weer.
      seated: Wieg met je bovenlichaam zachtjes heen en weer.
    - text: Ga op je tenen staan en zak langzaam terug.
      seated: Trek je schouders op en laat ze langzaam zakken.
    - text: Loop even naar een andere kamer.
      seated: Draai je een paar minuten weg van je werk.

  cute:
    - Een kat zou zich nu eens uitgebreid uitrekken.
    - Je toetsenbord wil graag een dutje doen.
    - Het raam heeft een uitzicht voor je bewaard.
    - Je mok heeft wel zin in een uitje naar de keuken.
    - Doe even als een zonnebloem en draai naar het licht.
    - Ga jij maar pauzeren, dan pas ik op het bureau.
    - Zelfs een molen draait niet de hele dag.
    - Je schouders willen wel een rondje in de draaimolen.
    - Ook een luiaard wisselt af en toe van tak.
    - Rek je uit als een octopus. Twee armen is genoeg.
    - Ergens ligt een zeehond op een zandbank. Neem ook een momentje.
    - Het doek valt voor de pauze. Het tweede bedrijf komt straks.
    - Misschien drijft er net een wolk voorbij die publiek zoekt.
    - text: Tijd om een stukje te lopen als een pinguïn.
      seated: Tijd om wat te flapperen als een pinguïn.
    - text: Ga staan als een stokstaartje en speur de omgeving af.
      seated: Kijk rond als een uil en speur de omgeving af.
    - text: Je sloffen dromen van een ommetje.
      seated: Je vingers dromen van een stukje luchtpiano.

  informative:
    - "Je bent bij minuut {minutes} aangekomen."
    - "Aantal minuten aan je bureau: {minutes}."
    - "Dit is minuut {minutes} zonder pauze."
    - "De teller wijst minuut {minutes} aan. Na een pauze begint hij opnieuw."
    - "Mocht je het je afvragen: dit is minuut {minutes}."
    - "Even de tijd erbij: minuut {minutes} aan je bureau."
    - Je bent al een tijdje op dezelfde plek.
    - "Minuut {minutes} is voorbij. Een pauze zou nu kunnen."
    - "Na minuut {minutes} zou je kunnen afronden met wat stretchen."
    - "We zijn bij minuut {minutes}. Als je wilt, begeleid ik een stretchpauze."
    - "Aantal minuten sinds je begon: {minutes}."
    - Het is zo ongeveer tijd voor je pauze.
    - De teller telt door tot je pauze neemt.
    - Ook een korte pauze kan meetellen.
    - text: "Dit is minuut {minutes} op je stoel. Je zou even kunnen opstaan."
      seated: "Dit is minuut {minutes} op één plek. Je zou van houding kunnen wisselen."
    - text: "De teller is bij minuut {minutes}. Je zou een stukje kunnen lopen."
      seated: "De teller is bij minuut {minutes}. Een stretchpauze zet hem op nul."

  firm:
    - Je bent al lang bezig. Neem nu alsjeblieft pauze.
    - Onderbreek je werk hier en beweeg een paar minuten.
    - Het is nu tijd voor een echte pauze.
    - Sla je werk op en laat het een paar minuten liggen.
    - "Dit is minuut {minutes} aan je bureau. Maak alsjeblieft tijd voor een pauze."
    - Neem eerst pauze, voordat je aan iets nieuws begint.
    - Rond het hier af. Het is tijd om te stretchen.
    - text: Sta nu alsjeblieft op en beweeg even.
      seated: Wissel nu alsjeblieft van houding en rek je uit.
    - text: Je zit al lang. Het is tijd om op te staan.
      seated: Je bent al lang op één plek. Het is tijd om te bewegen.
    - text: Leg je werk neer en loop een stukje.
      seated: Leg je werk neer en maak je schouders los.

  before_meeting:
    - Je hebt zo een vergadering. Een pauze past er nog net voor.
    - Voor je vergadering is er nog tijd om je even uit te rekken.
    - Er komt een vergadering aan. Je zou eerst je glas kunnen vullen.
    - text: Je vergadering begint zo. Sta nog even op.
      seated: Je vergadering begint zo. Rol nog even met je schouders.
    - text: Nog een stukje lopen voor je vergadering?
      seated: Nog even rustig ademhalen voor je vergadering?

  after_meeting:
    - De vergadering zit erop. Neem een paar minuten voor jezelf.
    - De vergadering is voorbij. Rek je even uit voor je verdergaat.
    - Je aantekeningen kunnen wel wachten tot na de pauze.
    - text: Nu de vergadering klaar is, kun je mooi even opstaan.
      seated: Nu de vergadering klaar is, kun je mooi even bewegen.
    - text: Misschien een rustig ommetje, zo na de vergadering.
      seated: Misschien even uit het raam kijken, zo na de vergadering.

  raise_desk:
    - Je zou het bureau een tijdje omhoog kunnen zetten.
    - Wat dacht je ervan om even met het bureau omhoog te werken?
    - Misschien is dit een mooi moment om het bureau omhoog te doen.
    - Het bureau is al een tijdje omlaag. Zet het gerust omhoog.

nudges:
  eyes:
    - Kijk een paar ademhalingen lang in de verte.
    - Laat je blik rusten op iets ver weg.
    - Kijk eens uit het raam.
    - Zoek de verste hoek van de kamer en knipper rustig.
  water:
    - Zin in een slokje water?
    - Een mooi moment om iets te drinken.
    - Heb je water bij de hand?
    - Drink gerust even wat.
  sit_down:
    - Je zou het bureau kunnen laten zakken en even gaan zitten.
    - Het bureau is al een tijdje omhoog. Ga gerust weer zitten.
    - Tijd om weer te gaan zitten, als het uitkomt.

plain:
  [stretchpauze, beweegpauze, ik heb een pauze nodig, ik wil even stretchen, start een korte stretchpauze, stop de stretchpauze, volgende oefening,
   start de rustmodus, stop de rustmodus, start de stille uren, stop de stille uren, start de focusmodus, ik zit in een vergadering,
   ik ben gewoon aan het werk, pauzeer de herinneringen, hervat de herinneringen, vandaag geen herinneringen, stel de herinnering uit,
   ik heb net pauze gehad, hoe lang zit ik al]

voice:
  numbers: nl
  spaced: true
  # "Een" is passed over as an article, so it is written as a figure where it tells the time.
  spellings:
    {tot een: tot 1, om een: om 1, half een: half 1, kwart over een: kwart over 1, kwart voor een: kwart voor 1,
     tien over een: tien over 1, tien voor een: tien voor 1, vijf over een: vijf over 1, vijf voor een: vijf voor 1,
     tot een uur of: tot, tot een uurtje of: tot, tot een uur of een: tot 1,
     uur of twee: 2 uur, uurtje of twee: 2 uur, uur of drie: 3 uur, uurtje of drie: 3 uur,
     minuut of vijf: 5 minuten, minuutje of vijf: 5 minuten, minuut of tien: 10 minuten, minuutje of tien: 10 minuten,
     minuut of twintig: 20 minuten, minuutje of twintig: 20 minuten,
     k: ik, mij: me, jij: je, wij: we, ok: oke, okay: oke, okee: oke, kan je: kun je, kunt u: kun je, wilt u: wil je,
     nog eens: nogmaals, nog een keer: nogmaals, nog een keertje: nogmaals, nog maar eens: nogmaals, opnieuw: nogmaals,
     zo meteen: straks, zometeen: straks, dadelijk: straks, zo dadelijk: straks, strakjes: straks, over een tijdje: straks,
     over een poosje: straks, alweer: weer, mode: modus, zo n: zon,
     strech: stretch, stretsch: stretch, strechen: stretchen, snoeze: snooze, snoes: snooze}
  skip:
    [de, het, een, t, n, mijn, "m'n", mn, m n, onze, eh, ehm, uh, uhm, hmm, hm, alsjeblieft, alstublieft, aub, a u b, svp, graag, even, eventjes,
     effe, ff, maar, eens, nu, nou, toch, wel, echt, gewoon, heel, erg, best, eigenlijk, misschien, lekker, wat, beetje, weer, al, alvast,
     helemaal, momenteel, op dit moment, voor nu, tot nu toe, voorlopig, tijdelijk, ongeveer, precies, inmiddels, ondertussen, eindelijk,
     net, zojuist, zonet, daarnet, meteen, direct, hoor, dan, dus, ook, er, gerust, tijdje, poosje, samen, liever]
  anything:
    longest: 3
    never: [niet, geen, nooit, morgen, gisteren, straks, later, volgende, om, over, tot, en, zet, doe, speel, bel, uit, aan, af, pijn, bloed, adem,
            borst, "112", ambulance, politie, min, minuut, minuten, uur, uurtje, kwartier, kwartiertje, maandag, dinsdag, woensdag,
            donderdag, vrijdag, zaterdag, zondag, vandaag, vanmiddag, vanavond, agenda]
  lists:
    number: {paar: 2, "hal(f|ve)": 0.5, "anderhal(f|ve)": 1.5}
    range: {"(tot|a|à|of)": 0}
    half: {"([s] ochtends|s morgens|in ochtend|vanochtend|vanmorgen)": am, "([s] middags|in middag|vanmiddag)": pm,
           "([s] (avonds|nachts)|in avond|vanavond|vannacht)": night}
    day_part: {"(ochtend|vroeg)": am, middag: pm, avond: night}
    # "Half elf" is half an hour before eleven.
    shift: {half: -30, kwart over: 15, kwart voor: -15, "(vijf|5) over": 5, "(tien|10) over": 10, "(twintig|20) over": 20,
            "(vijf|5) voor": -5, "(tien|10) voor": -10, "(twintig|20) voor": -20, "(vijf|5) over half": -25, "(tien|10) over half": -20,
            "(vijf|5) voor half": -35, "(tien|10) voor half": -40}
    at: {"(middag|middaguur)": 720, middernacht: 0}
    days: {morgen: 1, overmorgen: 2}
    morning: {"([de] ochtend|de morgen|s ochtends|s morgens)": 1}
    unit: {"(sec|seconde|seconden|secondes)": 1, "(min|minuut|minuten|minuutje[s])": 60, "kwartier[tje][s]": 900, "(uur|uurtje[s]|uren)": 3600,
           "(dag|dagen|dagje[s])": 86400, "(week|weken|weekje)": 604800}
    profile: {"(gebalanceerd[e]|balans|evenwichtig[e]|standaard|normaal|normale)": balanced, "(focus|concentratie)": focus,
              "(studie|studeer|studeren)": study, "(mild[e]|milder[e]|zacht[e]|zachtaardig[e]|rustig[e]|vriendelijk[e])": gentle,
              "(aangepast[e]|eigen|persoonlijk[e])": custom}
    mild: {"mild[e]": gentle, "gebalanceerd[e]": balanced}
    today: {"[voor|van] (vandaag|rest van (dag|vandaag|werkdag)|hele dag)": today}
    open_ended: {"<until_better>": open_ended}
    body_area: {"(oog|ogen)": eyes, "(nek|hals)": neck, "(schouder[s]|armen)": shoulders, "[onder|boven] rug": back,
                "(pols[en]|handen|vingers)": wrists, "heup[en]": hips, "(been|benen|kuit[en]|enkels|voeten)": legs}
    routine: {"(gemengd[e]|gevarieerd[e]|afwisselend[e]|full body)": mixed, "sta(and|ande)": standing, "(zittend[e]|stoel)": seated, "(kort[e]|snel[le]|klein[e]|vlug[ge])": quick}
  rules:
    amount: "({digits}|{spelled}|{number}) [(en|eneen) {number}]"
    duration: "[<amount> [{unit}] {range}] [<amount>] [extra] {unit} [[en] <amount> [{unit}]]"
    hour: "({clock} [uur]|[{shift}] ({digits:hour}|{spelled:hour}) [uur]|({digits:hour}|{spelled:hour}) (uur|u) {digits:minute}|{spelled:hour} [uur] {spelled:minute})"
    time: "({at}|{half} [om] <hour>|<hour> [{half}])"
    until: "(tot|totdat) [aan] ({morning:days}|{days} [ochtend|vroeg|[om] <time>|{day_part:half} [om] <hour>]|[rond|om] <time> [{days} [ochtend]])"
    length: "[voor|gedurende] [komende|volgende|eerste|zon|minstens] <duration> [lang]"
    # Dutch puts these in the middle of a sentence, where no part can reach them.
    when: "[<length>|<until>|{today} [<until>]] [voor me]"
    my: "(deze|die|dit|dat|je|alle|{person}[s])"
    i_am: "(ik ben|we zijn|{person} is)"
    i_sit: "(ik (ben|zit)|we (zijn|zitten)|{person} (is|zit)) [hier] [nog] <when> [druk|hard|volop]"
    i_have: "(ik heb|we hebben|{person} heeft)"
    i_feel: "(ik voel me[zelf]|voel me|{person} voelt zich)"
    i_think: "(geloof ik|denk ik|volgens me)"
    intend: "(ik (wil|ga|moet|zou|probeer)|we (gaan|moeten)|laten we|laat me|{person} (wil|gaat|moet))"
    start: "(start|begin [met|aan]|activeer|doe|zet|schakel|open|gebruik|(ga|schakel|wissel|switch|zet me) [over|terug] (naar|op|in)|zet me)"
    started: "[aan|in|op] (aan|in|starten|beginnen|zetten|schakelen|doen|activeren|gaan)"
    end: "(stop [met]|stoppen met|beeindig|eindig|annuleer|deactiveer|verlaat|sluit|(kap|kappen|hou[d] op|ophouden) met|einde [van])"
    ended: "(uit [zetten|schakelen|doen]|af [breken|sluiten|ronden]|stoppen|stop [zetten]|beeindigen|annuleren|deactiveren|opheffen)"
    turn: "(zet|doe|schakel|breek|sluit|rond)"
    over: "([is|zijn] (voorbij|afgelopen|klaar|gedaan|over|beeindigd|afgerond|ten einde)|(zit|zitten) (erop|op))"
    status: "(zet|verander|wijzig|schakel) [me|[werk] (status|modus|stand)] [terug] (op|naar|in)"
    mode: "(modus|stand|tijd|sessie|blok|status)"
    body: "(benen|rug|nek|schouders|lijf|lichaam|spieren|armen|heupen|onderrug)"
    limb: "(<body>|been|schouder|heup|knie|enkel|pols[en]|elleboog|arm|kuit|voet|knieen)"
    areas: "{body_area} [[[en] {body_area}] [en] {body_area}]"
    pomodoro: "(pomodoro [timer|sessie]|focus timer)"
    this_one: "((deze|die) [oefening|stretch]|oefening)"
    stretch: "[{routine}|lekkere|begeleide|lichte|paar|<duration>] ((stretch|rek [en strek]|strek|beweeg|bewegings) (pauze[tje]|sessie|routine|oefening[en]|oefeningetjes|moment[je]|rondje|break|tijd|programma)|stretch[es|je|ing]|[rondje] (stretchen|rekken [en strekken])) [van <duration>]"
    pause_noun: "[{routine}|goede|echte|<duration>] [koffie|lunch|thee|scherm|wandel|loop] (pauze[tje]|break) [van <duration>]"
    move: "[<duration>] [{routine}] ([me] [uit] [te] (rekken|strekken) [en [te] strekken]|[te] stretchen|[te] bewegen|(<areas>|lijf|lichaam|spieren) [<duration>] ([te] (strekken|rekken|stretchen)|los [te] (maken|gooien|schudden))|in beweging [te] komen)"
    mildly: "(beetje|wat|ietwat|licht|lichtjes|ietsje|tikje|tikkeltje|tikkie)"
    ill: "[<mildly>] (ziek|ziekjes|ziekig|grieperig|verkouden|snotterig|koortsig|snipverkouden|in lappenmand)"
    good: "[zo|helemaal|zo heel] (lekker|goed|fit|top|best|jofel|oke|in orde|honderd procent|100 [procent])"
    mild_ailment: "[<mildly>|lichte|milde|klein[e]] [last van] (griep[je]|verkoudheid[je]|koutje|koorts|verhoging|keelpijn|zere keel|hoofdpijn|migraine|corona|covid|loopneus|snotneus|verstopte neus|hoest[je]|buikgriep|virusje)"
    mild_ailments: "<mild_ailment> [en <mild_ailment>]"
    ailment: "[<my>] (<mild_ailments>|pijn|buikpijn|spierpijn|oorpijn|keel|hoesten|misselijkheid|klachten)"
    still: "[helaas] [vandaag] nog [steeds|altijd]"
    nap: "[kort|klein] ([middag] (dutje|slaapje)|tukje|powernap)"
    sips: "((drink|water) (herinnering[en]|melding[en])|herinnering[en] <to_drink>)"
    to_drink: "((aan|over) (water [drinken]|drinken)|om [water] te drinken|dat ik [water] moet drinken)"
    better: "([weer] [al] [helemaal|veel|stuk|stukken|volledig] [weer] (beter|hersteld|genezen|opgeknapt)|helemaal (oude|gezond|mezelf)|(weer [helemaal]|helemaal weer) (oude|gezond|fit|goed|prima|lekker|top|oke|in orde|op been|mezelf))"
    sick_day: "[deze] ((ziek|ziekte|zieken|rust|herstel|uitziek) (modus|stand|routine)|(ziek|ziekte|zieke|rust) dag|ziekmelding)"
    until_better: "(tot[dat] ik ([weer] (beter|hersteld|opgeknapt) ben|me [weer] (beter|goed) voel|[hem|ze] (stop|uitzet|beeindig)|[stop] zeg)|tot nader (order|bericht)|voor onbepaalde tijd|zolang (als nodig [is]|nodig is|ik ziek ben)|zonder eindtijd)"
    resting: "[te] ([uit] [te] rusten|uit [te] zieken|liggen)"
    quiet: "[<my>] (stille (uren|uurtjes|tijd|periode)|stilte (uren|tijd|periode|modus)|rusturen)"
    longer: "([nog] [<duration>] [iets] langer|nog <duration>|<duration> (extra|meer|erbij))"
    drug: "[nog|meer|<my>|<amount>] (medicijn[en]|medicatie|medicijntje|middel[tje]|pil[len|letje]|tablet[ten|je]|pijnstiller[s]|paracetamol[letje|len]|ibuprofen|aspirine|aspirientje|naproxen|diclofenac|advil|nurofen|dafalgan|antibiotica|hoest (drank|siroop)|neusspray|keelpastilles|vitamine [c|d])"
    drugs: "<drug> [(en|of|met) <drug>] [tegelijk]"
    for_it: "((tegen|voor|bij) <ailment>|hiertegen|ertegen|daartegen|tegen|hiervoor|om beter te worden)"
    may_i: "(kan|mag|moet|zal|zou) ik [beste|beter]"
    take: "[moeten|kunnen|mogen] [in] [te] (nemen|slikken|gebruiken|combineren)"
    calendar: "[<my>] [hele] (agenda|kalender|planning|afspraken|vergaderingen|meetings)"
    focus: "[diepe|volle|volledige|opperste|deep] (focus|concentratie|deep work|diep werk|flow) [<mode>|werk]"
    focused: "[diep|super|volledig] (geconcentreerd|gefocust|gefocused|ongestoord)"
    meeting: "[<my>] [belangrijk[e]|lang[e]|kort[e]|online|video|team[s]|zoom|werk|telefoon|telefonisch[e]|klant[en]|conference] (vergadering[en]|meeting[s]|overleg|call|gesprek|bespreking|presentatie|webinar|belletje|stand up) [van <duration>] [met {anything}]"
    subject: "[voor {anything}]"
    studying: "(studeren|leren|blokken|huiswerk [aan] [te] (maken|doen))"
    idling: "[rond] [te] (surfen|browsen|scrollen|internetten|chillen|relaxen|ontspannen|gamen|rommelen|klooien|aanklooien|lummelen|niksen|rondkijken|rondklikken|netflixen|(filmpjes|videos|youtube|netflix|serie) [aan] [te] kijken|spelletje[s] [aan] [te] (spelen|doen))"
    online: "[op (internet|web|computer|youtube|social media)|online]"
    kind: "(zit|pauze|beweeg|bewegings|stretch|sta|opsta|respite)"
    reminders: "[<my>] ([<kind>] (herinnering[en]|reminder[s]|seintjes)|<kind> (melding[en]|notificaties|waarschuwingen|berichten)) [<to_move>]|melding[en] <to_move>"
    reminder: "[<my>] ([<kind>] (herinnering[en]|reminder[s])|<kind> melding[en])"
    to_move: "(om (op te staan|te (bewegen|stretchen|pauzeren|staan)|pauze te (nemen|houden))|(aan|over|voor|met) (opstaan|pauze[s] [nemen]|bewegen|stretchen|zitten)|dat ik (moet (opstaan|bewegen|pauzeren)|pauze moet nemen))"
    remind: "[eraan|aan] [te] (herinneren|porren|waarschuwen|zeuren)"
    at_desk: "[hier] [(achter|aan|op|in|voor) [deze] (bureau|computer|pc|laptop|stoel|scherm)] [achter elkaar|aan stuk [door]|zonder pauze]"
    how_long: "[(zeg|vertel) [me]|weet je|[me] (zeggen|vertellen|laten weten)|weten|ik vraag me af|check|kijk] (hoe lang|hoeveel (tijd|minuten|uur))"
    last_break: "([laatste|vorige] pauze|ik [voor laatst] (pauze (had|nam|heb (gehad|genomen))|ben opgestaan|opgestaan ben|opstond|heb bewogen))"
    often: "(<afterwards>|af en toe|zo nu en dan|regelmatig|(om|elk[e]|ieder[e]) <duration>)"
    afterwards: "(straks|later|zo|(over|na) <duration>)"
  parts:
    filler:
      - "(oke|goed|zo|he|hey|hoi|hallo|o|oh|ach|pff|oef|poeh|zeg|luister|en|want|omdat|sorry|ja|joh|prima|respite|assistent|goedemorgen|goedemiddag|goed nieuws|trouwens|helaas|ter info|eerst)"
      - "(bedankt|dank je|dankjewel|dank u|voor me|met me|hier|vanochtend|vanmiddag)"
      - "(ik (denk|geloof) [dat]|<i_think>|je (mag|kunt|kan)|<intend> [gaan|willen]|willen|kunnen|ik wil dat je)"
    polite:
      - "((kun|wil|zou) je [voor me|met me]|(kunnen|zullen) we|(mag|kan) ik|als (kan|je wilt))"
    reason:
      - "(<i_am>|ik word|<i_feel>) [zo] (stijf|stram|moe|druk [bezig]|bezig|terug|verkrampt)"
      - "(<body> [en <body>] ((is|zijn|voelt|voelen|wordt) stijf|(zit|zitten) vast|(doet|doen) (pijn|zeer))|ik heb (stijve|last van) <body>)"
      - "(ik zit (te lang|hele (dag|ochtend|middag)|uren|<duration>) [stil]|ik heb (te lang|hele dag) [stil] gezeten)"
      - "(ik heb (deadline|druk|[morgen] (tentamen|toets|examen))|niet storen|stoor me niet|laat me met rust|ik wil niet gestoord worden)"
      - "((noteer|registreer|log|tel) (dat|die) [mee]|schrijf (dat|die) op|zet alles terug)"
    today: ["{today}"]
    until: ["<until>"]
    open_ended: ["{open_ended}"]
    duration: ["<length> [of zo]"]
    person: ["[voor|dit is|met|ik ben|hier is|naam is] {person} [hier]"]
  # "Al", "wat", "wel" and "maar" are left out: they tell of days of illness, or hedge a recovery.
  closed:
    skip: [de, het, een, mijn, "m'n", mn, m n, eh, ehm, uh, uhm, hmm, hm, alsjeblieft, alstublieft, aub, graag, even, nu, momenteel, op dit moment,
           inmiddels, eindelijk, hoor]
    parts:
      filler:
        - "(oke|he|hey|hoi|hallo|oh|pff|nou|en|dus|sorry|ja|helaas|respite|goedemorgen|goed nieuws|gelukkig|bedankt|dank je [wel]|voor me)"
        - "(<i_think>|je (mag|kunt|kan)|ik wil|laten we)"
      polite: ["((kun|wil|zou) je|(kunnen|zullen) we|(mag|kan) ik)"]
      today: ["[voor] (vandaag|rest van dag)"]
      open_ended: ["{open_ended}"]
      # A bare "drie dagen" may say how long they have been ill.
      duration: ["[voor] komende <duration>"]
      until: ["<until>"]
      person: ["[voor|dit is|met|ik ben] {person} [hier]"]
  halts:
    body:
      - '(onder|boven|buik|kuit)?(ogen|oren|rug|nek|borst|hoofd|hart|schouder|arm|elleboog|pols|hand|vinger|heup|been|benen|knie|kuit|enkel|voet|rib|buik|maag|spier|gewricht|pees|zenuw|lijf|lichaam|evenwicht)(en|s)?\b'
    device:
      - 'timer|wekker|alarm|muziek|nummer|liedje|media|speler|radio|stofzuig|maai|gordijn|rolluik|herinnering|lijst|afspelen|schoonma|podcast|video|film|\btv\b'
    thing:
      - '\w*(deur|raam|lamp|oven|koelkast|machine|droger|afwas|verwarming|printer|telefoon|computer|accu|wifi|pakket|koffer|broek|stekker|sleutel)(en|s)?\b'
      - '(auto|bus|trein|benzine|regen|regenen|sneeuw|plant|hond|kat|buren|winkel|abonnement|was(?= in)|strijken|geld|melk|eieren|brood|boter|zout|soep|saus|koffie|grap|film)(en|s)?\b'
    pain:
      - '\b(\w*pijn(lijk\w*|e|t)?|au+w*|ai|oei|\w*kramp\w*|duizel\w*|draaierig|misselijk|benauwd|flauw\w*|verrekt|verstuikt|tintel\w*|steekt|steken|blessure)\b'
      - '\b(doe[nt] (\w+ )?zeer|schiet (\w+ )?in|in (mijn|m''?n) \w+ geschoten|door (mijn|m''?n) rug|last van|licht in (mijn|m''?n|het) hoofd|geen (lucht|adem)|word (\w+ )?niet (goed|lekker)|voel\w* (\w+ ){0,2}niet (goed|lekker|fijn|prettig))\b'
      - '\b(knapte?|kraakte?|knakte?|geknapt) (\w+ ){0,2}(mijn|m''?n) <body>|\bniet (\w+ )?ademen\b'
      - '\bhart (\w+ ){0,2}(bonst|bonkt|klopt|tekeer|slaat)\b|\b(druk|drukt|beklem\w+) (\w+ ){0,3}borst\b|\bborst (\w+ ){0,3}(strak|beklemd|drukt)\b|\b(hartkloppingen|buiten adem|kortademig|gevoelloos|verdoofd|doof gevoel|geen gevoel (meer )?in|zwart voor)\b|\b<body> (voelt|voelen|wordt|worden|is|zijn) (\w+ )?doof\b'
    stop:
      - '\b(stop|stoppen|genoeg|ophouden|houd? (\w+ ){0,3}op|kap|kappen|ho+|halt|afbreken|basta|schei (\w+ ){0,2}uit|te (zwaar|veel|moeilijk)|geef (het )?op|klaar (er ?)?mee|ben (\w+ )?klaar|welletjes|mooi geweest)\b'
      - '\b((kan|wil|hoef|gaat|lukt|trek|red|houd?) (\w+ ){0,3}niet (meer|verder|vol)|(gaat|lukt) (me )?niet|(kan|trek) (dit|het|dat) niet|geen zin meer)\b|^wacht( (even|eens|maar))*$|^even wachten$'
      - '\bhoudt (maar )?niet op\b'
    unless:
      - '(?<!wil )\bniet (stoppen|ophouden)\b|\bik wil niet (stoppen|ophouden)\b|\bstop (nog )?niet\b'
    not_pain:
      - '^(speel|wie (zingt|zong|schreef)|hoe (spel|schrijf|zeg) je) (?!(iets|wat|een|muziek|.*\wpijn)\b)(\w+ ){0,2}\w+$|^(zet|voeg) .*?lijst(je)?\b'
      - '\b<thing> (is|was) (\w+ )?flauw\b|\bflauwe <thing>|\bgeen flauw (idee|benul)|\b(is|van|met|over|de) ai\b|\blast van de buren|\b<thing> in (\w+ ){1,2}steken\b'
    not_stop:
      - '^.*<device>.*'
      - '^(?=(wanneer|waarom|hoe|is|zijn)\b.*\b<thing>).*?<stop>|^(hoeveel(?= \w+ is te veel$)|(hebben we|is er)(?= (nog )?genoeg))\b.*?<stop>'
      - '^(speel|stuur|schrijf|zeg tegen|herinner me)\b((?! ik\b).)*?<stop>(?!$)|\b(de|een) (volgende |laatste )?stop\b'
      - '\b<thing> ((is|zijn|kost) (\w+ )?<stop>|gaat niet)|\b(warm|koud|groot|vol) genoeg\b|\bkost te veel'
      - '<stop> ((de|het|een|met) )*<thing>|^stop ((de|het) )?(?!(stop|nu|nou|maar|even|eens|toch|dan|hoor|hier\w*|daar\w*|ermee|dit|dat|het|alsjeblieft|alstublieft|graag|meteen|direct|onmiddellijk|routine)$)\w+$'
      - '^(?!(nu|even|maar|graag|alsjeblieft|meteen|direct|hier\w*|ermee|dit|wil|moet|kunnen|stop|stoppen|nee|ja|oke|routine) )\w+ (stoppen|op stop zetten)$'
    own:
      - '\b(mijn|m''?n) (?!(\w+ ){0,3}(<thing>|\w*<device>))|\b<body>|\b(\w*oefening\w*|rekken|stretch\w*|rekpauze|houding)\b'
      - '\bik (heb|ben|word|voel) (\w+ ){0,3}(\w*pijn|\w*kramp|duizelig|misselijk|benauwd|flauw(?! idee))\b|^au+w*\b|\bau+w*$|\b(dit|dat) doet (\w+ )?(pijn|zeer)\b'
      - '\bik (voel me|ben gevallen)\b|\b(ambulance|ziekenhuis|dokter|help$)'
  commands:
    start_stretch:
      say: [stretchpauze, beweegpauze, ik heb een pauze nodig, start een korte stretchpauze, start een zittende stretchpauze, stretch mijn rug, twee minuten voor mijn polsen]
      suggest:
        plain: stretchpauze
        standing: start een staande stretchpauze
        seated: start een zittende stretchpauze
        quick: start een korte stretchpauze
        mixed: start een gemengde stretchpauze
      unless:
        - '\bhelp\w* (\w+ ){0,3}bewegen\b|\bme (\w+ )?helpen (\w+ )?bewegen\b'  # Someone who cannot move
      templates:
        - "[<start>|speel|tijd voor] ({saved} (routine|stretch[es|pauze]|oefening[en])|(routine|stretch[pauze]|oefeningen) [voor] {saved}) [<started>]"
        - "[<start>|geef me|neem|[is] tijd voor|ik (neem|doe|begin (met|aan))|ik heb (zin in|behoefte aan)|ik ben (toe aan|klaar voor)] [met me] [nog|nogmaals] <stretch> [voor <areas>] [met me] [<started>|nemen|houden|inlassen|begeleiden|geven]"
        - "[<start>|geef me|[is] tijd voor] (<duration> voor <areas>|[<duration>] [{routine}|paar] (<areas> (stretch[es]|[rek] oefening[en])|oefening[en] voor <areas>)) [<started>]"
        - "(stretch|rek|strek) [<duration>] <areas>"
        - "(ja|oke) ({routine}|voor <areas>)"
        - "((begeleid|leid|help|loods|praat) me|me (helpen|begeleiden)) [door|bij|met|om] (<stretch>|<move>) [heen]|me (door|bij|met) <stretch> [heen] (helpen|begeleiden|leiden|loodsen)"
        - "[[is] tijd om|ik heb zin om|<intend> (me|opstaan en)] <move>"
        - "((ik heb|<body> (heeft|hebben)|{person} heeft) (<stretch>|<pause_noun>|beweging) nodig|ik (kan|zou) (<stretch>|<pause_noun>|beweging) [kunnen] gebruiken|ik ben aan (<stretch>|<pause_noun>) toe|<pause_noun> nodig)"
        - "(([is] tijd voor|ik ben toe aan|ik heb (zin in|behoefte aan)|ik (wil|neem)|start) (<pause_noun>|beweging)|(<intend>|zullen we) <pause_noun> (nemen|houden)|(start|doe) oefeningen|oefeningen doen)"
    stop_stretch:
      say: [stop de stretchpauze, ik ben klaar met stretchen]
      templates:
        - "[ik] (<end>|geen|genoeg [van|met]|[ben|we zijn] klaar met|heb genoeg van) [<my>] (<stretch>|oefening[en]|bewegen) [meer|af]"
        - "[<turn>|mag|kan] [met] [<my>] (<stretch>|oefening[en]) [mag|mogen|kan|kunnen] (<ended>|<over>|ophouden)"
        - "([ik heb|is] genoeg (gestretcht|gerekt [en gestrekt]|bewogen)|ik ben uitgestretcht|ik wil niet (meer|verder [met]) <stretch> [doen]|(laat|hou[d]) [met] [<my>] <stretch> (zitten|op)|ik heb geen zin meer (in <stretch>|om <move>))"
    skip_cue:
      say: [volgende oefening, sla deze over]
      templates:
        - "([[ga] [door|verder] (naar|met)|doe] (volgende|andere) (oefening|stretch|rekoefening|stap|houding|beweging)|[ga] (door|verder) (naar|met) volgende|[sla|skip] (deze|die|dit) [oefening|stretch|stap] (over [slaan]|skippen)|[sla] (oefening|stap) over [slaan]|skip (deze [oefening]|oefening))"
        - "(volgende|overslaan|sla [hem|dat] over|skip [dit|dat|hem]|<this_one> niet|niet <this_one>|<this_one> (kan|wil) ik niet|ik (kan|wil) <this_one> niet)"
    pause_stretch:
      say: [pauzeer de stretchpauze]
      templates: ["((pauzeer|onderbreek) [<my>] (<stretch>|oefening[en])|[zet] [<my>] (<stretch>|oefening[en]) (pauzeren|onderbreken|op pauze [zetten]))"]
    resume_stretch:
      say: [hervat de stretchpauze]
      templates: ["((hervat|[ga] (verder|door) [gaan] met|[ga] terug naar) [<my>] (<stretch>|oefening[en])|[<my>] (<stretch>|oefening[en]) hervatten|verder stretchen)"]
    avoid_exercise:
      say: [deze oefening niet meer]
      templates:
        - "([doe|geef me] (<this_one> [voortaan] ((niet|nooit) meer|niet nogmaals)|(niet|nooit) (meer|nogmaals) <this_one>) [doen]|[laat|sla] <this_one> (voortaan|[voor] altijd|vanaf nu) (weg [laten]|over [slaan]))"
    start_rest:
      say: [ik ben ziek, ik voel me niet lekker, ik ben verkouden, start een ziektedag]
      suggest: start de rustmodus
      templates:
        - "(<i_am>|ik word|<i_feel>|(vandaag|volgens me) (ben ik|word ik|voel ik me)) [<i_think>] [vandaag] [weer] <ill> [en <ill>] [thuis|geworden|wakker geworden|aan worden]"
        - "(<i_feel>|vandaag voel ik me) [vandaag] (niet <good>|[<mildly>] (beroerd|belabberd|brak|gammel|lamlendig))"
        - "(<i_am> [vandaag] niet [zo|helemaal] (lekker|fit|in orde)|ik (lig|blijf|zit) [vandaag] (<ill>|met <mild_ailments>) (thuis|in bed|op bed|op bank))"
        - "ik (denk|geloof|vrees) dat ik (<ill> (ben|word|aan worden ben)|(<mild_ailments>|kou) (heb|krijg) [gevat|opgelopen|te pakken]|iets onder leden heb)"
        - "((<i_have>|volgens me heb ik) [<i_think>] [vandaag] (<mild_ailments> [te pakken|opgelopen]|kou[tje] gevat|(iets|wat) onder leden)|ik krijg griep|keel doet [<mildly>] (pijn|zeer))"
        - "[<start>|ik neem|neem|ik heb|vandaag is|maak er] [vandaag] [maar] <sick_day> [maar] [in {area}] [(voor|van) <duration>|<duration> [lang]|<until>|voor vandaag|{open_ended}] [<started>|nemen|nodig|van] [in {area}] [voor <duration>]"
        - "((ik meld me|meld me) [vandaag] [maar] ziek|me [vandaag] ziek melden|ik (ga|moet) [vandaag] uitzieken|ik lig <ill> in {area})"
        - "[<start>] <sick_day> (in {person}[s] [slaap]kamer|(in|op) [slaap]kamer van {person}) [<started>]"
        - "<i_am> <ill> (en|dus) [ik] (blijf [vandaag] (thuis|in bed)|ga ([terug] naar bed|rusten|liggen)|wil rusten)"
    renew_rest:
      say: [ik ben nog steeds ziek, ik ben nog verkouden]
      unless:
        - 'koortsig'  # A fever that lasts is no mild statement
      templates:
        - "((<i_am>|<i_feel>) <still> (<ill>|niet beter)|<i_feel> <still> niet <good>|<i_am> <still> niet [zo|helemaal] (lekker|fit))"
        - "<i_have> <still> [<mildly>|lichte|milde] (griep[je]|verkoudheid|keelpijn|zere keel|hoest[je]|corona|covid)"
    stop_rest:
      say: [ik ben weer beter, ik voel me beter, stop de ziektedag]
      suggest: stop de rustmodus
      templates:
        - "(<i_am>|<i_feel>|gaat) [vandaag] [gelukkig] <better> [met me]"
        - "((<i_am>|<i_feel>) niet (meer (ziek|verkouden|grieperig)|(ziek|verkouden|grieperig) meer|langer ziek)|<i_am> (er weer [helemaal] bovenop|uitgeziekt|van <mild_ailment> af)|<i_have> geen <mild_ailment> meer|[ik] meld me [weer] beter)"
        - "<mild_ailment> is [weer] [helemaal] (over|voorbij|weg)"
        - "(<end> <sick_day> [maar]|[zet|doe|schakel|mag|kan] <sick_day> [mag|kan] [maar] [weer] <ended>|<sick_day> [is] (voorbij|afgelopen)|hef <sick_day> op|<sick_day> (hoeft niet meer|is niet meer nodig))"
    extend_rest:
      say: [verleng mijn ziektedag, verleng mijn ziektedag met 3 uur, tot ik beter ben]
      suggest: verleng de rustmodus
      templates:
        - "(verleng (<sick_day>|rust[tijd]) [nog] [[met] [nog] <duration>]|(<sick_day>|rust) [nog] [[met] [nog] <duration>|<until>|{open_ended}] verlengen|verleng met <duration>)"
        - "((laat|hou[d]|maak) <sick_day> [nog] (<longer>|nog|<until>|{open_ended}) [aan] [staan|duren|lopen|doorlopen]|(laat|hou[d]) <sick_day> (aan [staan]|doorlopen|duren)|<sick_day> (<longer>|<until>) (aan (laten [staan]|houden)|laten (duren|aanstaan)))"
        - "((laat|hou[d]) [alles] (zo|stil|aan) {open_ended}|voeg [nog] <duration> (toe aan <sick_day>|aan <sick_day> toe)|[ik heb] (<longer>|[nog] meer) (rust [nodig]|<sick_day>)|doe [nog] <duration> rust (bij|erbij)|<longer> (rusten|uitrusten|uitzieken))"
    move_rest:
      say: [ik rust in de slaapkamer, verplaats mijn ziektedag naar de slaapkamer]
      templates:
        - "(ik rust [uit] (in|op) {area} [uit]|ik (ga|lig) (in|op) {area} <resting>|ik ga <resting> (in|op) {area}|ik ga naar {area} om <resting>|ik ben (in|op) {area} aan <resting>)"
        - "((verplaats|verhuis) (<sick_day>|rust) naar {area}|<sick_day> naar {area} verplaatsen)"
    check_on_me:
      say: [vraag straks hoe het met me gaat]
      templates:
        - "[kom|blijf] [me] [<often>] [nog|nogmaals] (vraag|check|kijk|controleer|informeer|vragen|checken|kijken|controleren) [me] [<often>] [nog|nogmaals] (hoe ([met me] gaat|gaat met me|met me is|ik me voel)|of ([nog] [goed] [met me] gaat|ik (oke|in orde) ben|alles goed (is|gaat))|(bij|naar|op) me [in|om])"
        - "([kom] [<often>] [nog|nogmaals] (bij|naar|op) me [komen] (checken|inchecken|kijken|omkijken|letten)|(hou[d] me|me) [<often>] in gaten [houden]|(check|controleer) me [<often>]|let [<often>] op me|(hou[d] oogje (op me|in zeil)|oogje (op me|in zeil) houden))"
    stop_sips:
      say: [herinner me niet meer aan water]
      templates:
        - "(herinner (me|{person}) [eraan] niet [meer] [eraan|aan] <to_drink>|(stop|hou[d] op) [met] [me|{person}] (<remind> <to_drink>|<to_drink> <remind>))"
        - "((<end>|geen) <sips> [meer]|[<turn>] <sips> <ended>)"
    start_nap:
      say: [ik ga een dutje doen, ik ga slapen]
      unless:
        - '\b(erg|hele dag|slaapt maar)\b'  # Someone who does nothing but sleep
      templates:
        - "((ik doe|{person} doet|[is] tijd voor) [nog] <nap>|<intend> [nog] <nap> [te] doen|ik heb <nap> nodig|ik ben toe aan <nap>)"
        - "(<intend> [nog|verder] [proberen] [gaan] [te] (slapen|dutten)|(ik ga|{person} gaat) [terug] naar bed|ik slaap|{person} (slaapt|ligt te slapen|is (in slaap gevallen|aan slapen)))"
    stop_nap:
      say: [ik ben wakker]
      templates: ["(<i_am> (wakker [geworden]|uitgeslapen)|<nap> is (voorbij|klaar))"]
    medical_question:
      say: [wat moet ik innemen, mag ik ibuprofen nemen]
      unless:
        - '\b([5-9]|\d\d+|vijf|zes|zeven|acht|negen|\w*tien|elf|twaalf|\w+tig|honderd) (\w+ )?(pil|tablet|pijnstiller|paracetamol|ibuprofen|aspirine)|\bhoeveel (\w+ ){0,3}nog\b'  # Perhaps an overdose
      templates:
        - "[welk[e]|voor|hoeveel|hoe vaak|wanneer] [<drugs>] <may_i> [nog] [<drugs>|iets] [<for_it>] [beste] <take> [<for_it>|met <drug>]"
        - "([welk[e]|voor] [<drugs>|iets] (helpt|helpen|werkt|is goed|raad je [me] aan) [goed|beste] <for_it>|<may_i> (doen <for_it>|<for_it> doen)|(helpt|werkt) <drugs> [<for_it>]|welk[e] <drug> (helpt|raad je aan|is beste|heb ik nodig))"
        - "(is (veilig|verstandig|oke|goed) om <drugs> <take>|is <drugs> (goed|veilig|beter) [<for_it>]|[hoeveel] <drugs> (mag|kan) ik [per dag] [hebben]|is [juiste|maximale] (dosis|dosering) [van|voor] <drug>|(moet|zal) ik naar (dokter|huisarts) [gaan]|hoe kom ik van <ailment> af|heb ik <drugs> nodig)"
    clear_calendar:
      say: [maak mijn agenda leeg]
      templates:
        - "((annuleer|schrap|wis|verwijder|verzet|verplaats|cancel|leeg) [{today}] (<calendar>|alles {today})|(maak|zeg|gooi|veeg|haal|ruim) [{today}] (<calendar> [{today}]|alles {today}|dag) (leeg|vrij|af|weg|op)|(haal|verwijder|schrap) alles uit <calendar>)"
        - "(<calendar> [{today}]|alles {today}) (leeg maken|vrij maken|af zeggen|annuleren|schrappen|wissen|verzetten|cancelen|legen)"
    read_calendar:
      say: [lees mijn agenda voor]
      # Questions about the calendar are Assist's, or an agent's.
      templates: ["lees agenda voor"]
    start_quiet_hours:
      say: [start de stille uren, start de stille uren voor 2 uur]
      templates: ["[<start>|[is] tijd voor|ik heb|laat] <when> <quiet> [mag|mogen] <when> [<started>|nodig|instellen]"]
    stop_quiet_hours:
      say: [stop de stille uren]
      templates: ["((<end>|geen|klaar met|genoeg) <quiet> [meer]|[<turn>|mag|mogen] <quiet> [mag|mogen|kan|kunnen] (<ended>|<over>)|hef <quiet> op|<quiet> (hoeft|hoeven) niet meer)"]
    extend_quiet:
      say: [verleng de stille uren]
      templates:
        - "(verleng (<quiet>|stilte) [nog] [[met] [nog] <duration>]|(<quiet>|stilte) [nog] [[met] [nog] <duration>|<until>] verlengen|voeg [nog] <duration> (toe aan <quiet>|aan <quiet> toe))"
        - "((laat|hou[d]|maak) <quiet> (<longer>|nog) [aan] [staan|duren|lopen|doorlopen]|(hou[d]|blijf) <longer> stil|<longer> (stilte|<quiet>))"
    state_focus:
      say: [ik moet me concentreren, start de focusmodus]
      templates:
        - "(<intend>|[is] tijd om) <when> [me] <when> [goed|volledig|diep] [op werk] [gaan|kunnen] [te] (concentreren|focussen|<focused> [door] [te] werken|<focused> aan (werk|slag)|doorwerken|knallen) [op {anything}]"
        - "(<i_sit> (<focused> [aan werk[en]|bezig|te werken]|[me] (aan|te) (concentreren|focussen)|[midden] in (<focus>|zone)|[bezig] met <focus> [bezig])|ik (werk <when> <focused>|(concentreer|focus) me|focus))"
        - "((<start>|<status>|[is] tijd voor|ik (ga|duik) [in]|ik (heb|doe|begin (met|aan))) <when> <focus> <when> [<started>|nodig]|(focus|concentratie) <mode> <when> [<started>]|diepe (focus|concentratie)|deep work|focussen|concentreren)"
    state_meeting:
      say: [ik zit in een vergadering, ik ben 45 minuten aan het bellen]
      unless:
        - '\b(vanochtend|vanmiddag)\b(?<!tot vanmiddag)(?<!uur vanmiddag)'  # Not now
        - '^ik wil .*(bellen|gesprek|call)'  # A call to be made
      templates:
        - "(<i_sit> ([midden] in|bezig met) <meeting>|in <meeting>|<i_sit> (aan|te) (video bellen|bellen|vergaderen|overleggen|presenteren|telefoon|telefoneren|lijn) [met {anything}])"
        - "(ik (ga|stap|duik|moet) <when> ([in|naar] <meeting> [in]|vergaderen)|<i_have> <when> <meeting>|ik (begin|start) [met|aan] <meeting>|ik vergader|ik ga <when> bellen|[is] tijd voor <meeting>)"
        - "(<meeting> (begint|start|gaat beginnen|is (begonnen|gestart|bezig))|[<start>] (vergader|meeting|overleg) (modus|stand) <when> [<started>]|<status> [in] (vergadering|vergaderen|meeting))"
    state_study:
      say: [ik ben aan het studeren]
      templates:
        - "(<i_sit> [bezig] <subject> (aan|te|met) (<studying>|huiswerk|studie) [bezig|te werken]|<i_sit> huiswerk (aan|te) maken|(ik (ga|moet|wil)|[is] tijd (om|voor)|ik begin (met|aan)) <when> <subject> [gaan] [te] (<studying>|aan (studie|huiswerk)|huiswerk)|ik (studeer|leer voor {anything}|blok|(maak|doe) huiswerk|werk aan (huiswerk|scriptie|studie)|duik (in boeken|boeken in))|<i_sit> (met neus in|in) boeken) <subject>"
        - "([<start>|<i_sit> in] (studie|studeer|leer|huiswerk) <mode> <when> [<started>]|<status> (studie|studeren)|aan studeren)"
    state_casual:
      say: [ik ben wat aan het surfen]
      templates:
        - "((<i_sit>|ik ga) [alleen] [rustig|casual|ontspannen|voor lol] <online> [aan] <idling> <online>|ik (surf|browse|scroll|chill|game|rommel|klooi|ontspan|relax|kijk (filmpjes|youtube|rond)) [alleen] <online> [rond|aan] <online>|aan <idling>)"
        - "([<start>|<i_sit> in] (casual|ontspannen|ontspan|relax|chill|vrijetijds) (modus|stand) [<started>]|<status> (casual|ontspannen|vrije tijd)|ik doe (niets|niks) (belangrijks|serieus|bijzonders)|ik doe rustig aan|<i_am> niet [serieus] aan werk[en]|<i_am> (ontspannen|casual) bezig|<i_sit> voor (lol|plezier) <at_desk> <online>)"
    state_normal:
      say: [ik ben gewoon aan het werk, mijn vergadering is afgelopen]
      unless:
        - '^(?!.*\b(weer|terug)\b).*\b(bureau|op (\S+ ){0,2}werk)\b'  # Only where they are, not that they are back
      templates:
        - "((<i_sit>|ik ga|terug) [normaal] (aan (werk[en]|slag)|[te] werken|verder met werk[en])|ik werk [normaal|zoals (altijd|normaal|gewoonlijk)] [verder|door]|(ik doe|<i_sit> bezig met|terug naar) [normaal|normale|gewone] werk|<i_am> normaal bezig|<i_sit> ([terug] ((aan|achter) bureau|op werk)|terug aan werk))"
        - "((<meeting>|<focus>|studeren|huiswerk|studie <mode>) (<over>|is af)|[<i_am>] klaar met (<meeting>|<focus>|<studying>|huiswerk|vergaderen|bellen|focussen|concentreren)|<i_am> (uit <meeting>|uitvergaderd)|<i_sit> niet meer (in (<meeting>|<focus>)|aan (bellen|studeren)))"
        - "(<end> (focus|vergader|studie|studeer) (modus|stand)|[<turn>] (focus|vergader|studie|studeer) (modus|stand) <ended>|[<start>|terug naar] (normale|gewone) [werk] (modus|stand) [<started>]|(zet|verander|wijzig) [werk] status [terug] (op|naar) normaal|terug naar normaal)"
    state_auto:
      say: [zet mijn werkstatus op automatisch]
      templates: ["((zet|verander|wijzig) [werk] status [terug] (op|naar) auto[matisch]|werkstatus [op] automatisch [zetten]|(wis|reset) werkstatus|bepaal werkstatus (zelf|automatisch)|<end> <pomodoro>|[<turn>] <pomodoro> <ended>)"]
    pomodoro:
      say: [start een pomodoro, start een pomodoro van 50 minuten]
      templates: ["[<start>|[is] tijd voor] [nog|nieuwe|volgende] [<duration>] <pomodoro> [van <duration>] [<started>]"]
    set_profile:
      say: [kies het milde profiel]
      suggest:
        balanced: kies het gebalanceerde profiel
        focus: kies het concentratieprofiel
        study: kies het studieprofiel
        gentle: kies het milde profiel
        custom: kies het aangepaste profiel
      templates:
        - "[<start>|kies [voor]|selecteer|neem|stel|geef me|(overschakelen|overstappen|wisselen|stap over|verander) (naar|op)|naar] ({profile} [herinnering[s|en]] profiel|[herinnerings] profiel {profile}) [<started>|instellen|kiezen|gebruiken|overschakelen]"
        - "([zet|verander|wijzig|schakel|stel] ([herinnering[s|en]] profiel|<reminders>) [terug|in] (op|naar|in) {profile} [profiel|modus|stand] [zetten|in|instellen|veranderen|wijzigen]|(<start>|geef me|ik wil) {profile} <reminders>|maak <reminders> {profile})"
        - "([<start>] {mild:profile} (modus|stand) [<started>]|(schakel|wissel|ga) [over|terug] (naar|op) {mild:profile})"
    pause_reminders:
      say: [pauzeer de herinneringen voor 30 minuten, pauzeer de herinneringen]
      suggest: pauzeer de herinneringen
      unless:
        # Those that they set elsewhere
        - '^(?!.*\b(tot|vandaag|uur\w*|minu\w+|kwartier\w*)\b).*(\bannuleer (\S+ ){0,2}(herinnering|reminder)|\b(herinnering(en)?|reminders?) (\w+ )?annuleren)'
        - '^heb ik (?!al\b)'  # A question
      templates:
        - "(pauzeer|<end>|demp|onderbreek|mute|skip|genoeg [met]|zonder) <when> <reminders>"
        - "[<turn>|sla|laat|hou[d]|mag|mogen|kunnen] <when> <reminders> [mag|mogen|kunnen|hoeven] <when> (<ended> [staan]|op (pauze|stil) [zetten]|pauzeren|pauze|dempen|onderbreken|stil [zetten]|over [slaan]|[laten] zitten|achterwege [laten]|niet [meer])"
        - "[ik (wil|hoef|heb)|geef [me]|stuur [me]|me] <when> geen <reminders> [meer] <when> [meer] [nodig|sturen|geven|hebben|krijgen|ontvangen]"
        - "((herinner|por|waarschuw) me <when> [eraan] niet [meer] [eraan|aan] [<to_move>]|[je hoeft|hoef je] [me] <when> niet [meer] [<to_move>] <remind> [<to_move>]|(ik (wil|hoef)|(wil|hoef) ik) <when> niet [meer] [<to_move>] herinnerd [te] worden [<to_move>])"
        - "((stop|stoppen|hou[d] op|ophouden) <when> [met] [me] [<to_move>] <remind> [<to_move>]|(laat me <when> met rust|val me <when> niet [meer] lastig|stoor me <when> niet) (met <reminders>|<to_move>)|laat me {today} met rust|(hoef ik|wil ik) geen <reminders> [meer])"
    resume_reminders:
      say: [hervat de herinneringen]
      unless:
        - '\b(zet|doe|start) (\w+ )?een (herinnering|reminder)|\been (herinnering|reminder) (aan|starten)'  # A new one
        - '^(?!.*\b(weer|opnieuw|terug)\b).*(\bherinner(en)?\b|\bwil (\w+ )?(herinnering|reminder)\w*$)'  # An ordinary reminder
      templates:
        - "(hervat|herstart|activeer|heractiveer|start|herstel|(begin|ga (door|verder)|doorgaan|verdergaan|kom) met) [nogmaals] (<reminders>|[me] <remind> [<to_move>])"
        - "[zet|doe|schakel|laat|mag|mogen|kunnen|geef [me]] <reminders> [mag|mogen|kan|kunnen] [nogmaals|terug] (aan [zetten|doen|gaan|staan]|in [schakelen]|hervatten|starten|activeren|terug [komen|zetten]|komen|beginnen|doorgaan|lopen)"
        - "((je (mag|kunt|kan)|(kun|wil) je|ga) me [<to_move>] <remind> [<to_move>]|herinner me <to_move>|ik wil <reminders> [krijgen|ontvangen|hebben]|stuur [me] [<kind>] herinneringen|haal <reminders> (van|uit) pauze [af]|[me] [<kind>] herinneringen (sturen|geven))"
    day_off:
      say: [vandaag geen herinneringen, ik ben vandaag vrij]
      unless:
        - '^is (het|vandaag)\b|^heb ik (?!al\b)'  # A question about the calendar
      templates:
        - "([ik (ben|heb|neem)] {today} (vrij[af]|vrije dag|vakantie)|{today} (ben|heb|neem) ik (vrij|vrije dag)|[ik (heb|neem)|is|vandaag is] (vrije dag|dag[je] vrij|snipperdag)|ik (ben|heb) vrij vandaag|ik werk ({today} niet [meer]|niet vandaag)|vandaag werk ik niet|(<i_am> klaar|ik stop) [met werk[en]] voor vandaag)"
    snooze:
      say: [stel de herinnering uit, herinner me over 15 minuten nog eens]
      templates:
        - "((snooze|sluimer) <when> <reminder> [met <duration>]|(stel|schuif|verschuif|verzet) (<reminder>|pauze) [nog] [met] <when> (uit|op|door|naar later) [met <duration>]|(<reminder>|pauze) [nog] [met] <when> (uitstellen|snoozen|sluimeren|opschuiven)|verschuif <reminder> [met])"
        - "((herinner|vraag|zeg|waarschuw|por) [me] [eraan|daar] (<afterwards>|om <time>) nogmaals|herinner me [eraan] (straks|later|nogmaals (<afterwards>|om <time>))) [aan|eraan] [<to_move>]"
        - "me [eraan] ((<afterwards>|om <time>) nogmaals|straks|later) (<remind>|vragen) [<to_move>]"
    log_break:
      say: [ik heb net pauze gehad]
      templates:
        - "[<i_have>|heb|<i_am>|ben] [<duration> geleden] ((<pause_noun>|<stretch>) (gehad|genomen|gehouden|gedaan|achter rug)|[<duration>] (gepauzeerd|gestretcht|bewogen|gerekt [en gestrekt]|geluncht|rondgelopen|gewandeld|benen gestrekt|[{routine}] (rondje|stukje|blokje [om]|eindje|ommetje|wandeling[etje]) (gelopen|gewandeld|gemaakt|gedaan|geweest)|(koffie|thee|water) (gehaald|gezet|(gaan|wezen) halen)|wezen (lopen|wandelen)|(buiten|weg|van (bureau|plek|stoel) [weg|af]) geweest))"
        - "((<i_am>|<i_have>) [<duration>] (opgestaan|gelopen|gestaan)|ik (had|nam) <pause_noun>|ik was [<duration>] (weg [van bureau]|aan (wandelen|lopen))|([<i_am>] terug|ik kom [terug]) van (<pause_noun>|lunch|wandeling[etje]|ommetje|rondje))"
        - "((noteer|registreer|log|tel|markeer|boek) [(dit|dat) als] <pause_noun> [mee]|(noteer|registreer|log) dat ik <pause_noun> (heb (gehad|genomen)|(gehad|genomen) heb)|<pause_noun> (noteren|registreren|loggen|<over>)|<i_am> klaar met pauze|(reset|herstart) zit (tijd|timer|teller)|zet zit (tijd|timer|teller) [terug] op nul)"
    sitting_time:
      say: [hoe lang zit ik al]
      templates:
        - "<how_long> ((zit|werk) (ik|{person}) <at_desk> [stil|te werken]|(heb ik|ben ik|ik) [{today}] <at_desk> [stil] (zit|[heb] gezeten [heb]|aan (zitten|werk[en])|bezig) [ben]|ben ik <at_desk>) <at_desk>"
        - "<how_long> ([is] geleden [is] (dat|sinds|was|is) <last_break>|(is|was) <last_break> geleden|<last_break> geleden is|[is] sinds <last_break>|geleden (had ik|heb ik|ben ik) [voor laatst] (pauze [gehad]|opgestaan)|heb ik geen pauze [meer] gehad)"
        - "((wanneer|hoe laat) (was <last_break>|(heb|ben|had|nam|stond) ik [voor] [laatst|laatste [keer]] (pauze [gehad|genomen]|opgestaan|bewogen|gaan zitten|op))|sinds (wanneer|hoe laat) zit ik|zit ik [te] lang|[is|hoe lang is|geef [me]|vertel [me]|toon] [huidige] zit (tijd|duur))"
    later:
      say: [nu even niet, nog vijf minuten]
      unless:
        - '^niet$'
      templates:
        - "([nog] niet|[<i_am>] nog niet (zover|zo ver|klaar)|straks|later|over <duration>) [nogmaals]"
        - "((herinner|vraag) me [eraan] over <duration> [aan|eraan]|kom <afterwards> [nogmaals] terug|probeer <afterwards> nogmaals|(snooze|snoozen|sluimer[en]) [dit|dat|hem]|uitstellen|stel [dit|dat|hem] <when> uit|[geef me] nog <duration>|geef me <duration>|ik heb nog <duration> nodig|nogmaals over <duration>|komt niet uit)"
    stop:
      say: [stop]
      templates: ["(stop|stoppen) [maar] [ermee|hiermee|daarmee]"]
    enough:
      say: [genoeg]
      # "Laat maar" is Assist's own way of dropping a request.
      templates:
        - "([zo is|dat is|is|ik heb] genoeg [geweest|gehad]|[<i_am>] klaar (mee|ermee)|annuleer [dit|dat]|(hou[d] op|ophouden|kap|kappen) [mee|ermee]|ik (stop|kap) (mee|ermee)|is mooi geweest|dat was)"
        - "(au[w]|[dat|dit|<this_one>|<limb>] (doet|doen) (pijn|zeer) [(aan|in) <limb>]|ik heb (last van|pijn (aan|in)) <limb>|ik (kan|wil) niet meer)"
    done:
      say: [klaar, gedaan]
      templates: ["([<i_am>|ben] klaar|[[dat] heb ik|[ik] heb [dat]|is] gedaan|[is] gebeurd|[dat] heb ik)"]
    hold_on:
      say: [wacht even]
      templates: ["(wacht [moment[je]|seconde]|wachten|moment[je]|ogenblik[je]|seconde|secondje|pauze|pauzeer|pauzeren)"]
    carry_on:
      say: [ga verder]
      templates: ["([ga] (verder|door) [gaan]|hervat[ten]|ik ben terug|[<i_am>|ben] (zover|zo ver|klaar voor))"]
    repeat_cue:
      say: [zeg dat nog eens, wat zei je]
      unless:
        - '\b(bedankt|dank\w*)\b'  # Thanks again
      templates: ["([zeg [dat]|dat] nogmaals [zeggen]|herhaal [dat|<this_one>]|[dat|<this_one>] herhalen|wat (zei je|zeg je|was dat)|pardon|wablief|ik (verstond|hoorde) [je|dat] niet|ik heb [je|dat] niet (verstaan|gehoord))"]
    lift:
      say: [maak dat ongedaan]
      templates: ["(maak [dat|dit] ongedaan|ongedaan maken|draai (dat|dit) terug)"]
    fine:
      say: [ik voel me prima]
      templates: ["(<i_feel> [helemaal] (prima|goed|oke|fit)|gaat [helemaal] (prima|goed) met me|<i_am> [helemaal] (oke|in orde))"]
    accept:
      say: [ja, graag]
      templates: ["(ja|jazeker|jawel|jep|yes|zeker|oke|[is] goed|prima|natuurlijk|tuurlijk|akkoord|waarom niet|goed (idee|plan)|klinkt goed|vooruit|kom op|laten we (beginnen|[dat] doen)|doe [dat]|ga je gang|lees [ze|hem] voor)"]
    decline:
      say: [nee]
      templates: ["(nee|neen|hoeft niet|niet nodig|[ik heb] geen (zin|tijd))"]
    dismiss_reminder:
      say: [deze keer niet]
      templates: ["((deze keer|dit keer|ditmaal) niet|niet (deze|dit) keer|ik pas|ik sla [deze] keer[tje] over|(andere|volgende) keer)"]
  # A time follows "tot", which suits "9 uur" and "morgen 9 uur" alike.
  replies:
    okay: Oké.
    already_stretching: [Er loopt al een stretchpauze., Loopt al.]
    not_stretching: [Er loopt geen stretchpauze., Er loopt niets.]
    not_resting: [De rustmodus staat niet aan., Niets te wijzigen.]
    skip_cue: Oké.
    pause_stretch: ["Gepauzeerd. Als je zover bent, zeg dan: ga verder.", Gepauzeerd.]
    avoid_exercise: [Oké. Die laat ik voortaan weg., Oké.]
    not_an_exercise: Dat is een eigen oefening, dus die kan ik alleen overslaan.
    nothing_left: Zonder de oefeningen die je weglaat, blijft er geen over.
    own_cues_and_shape: Een eigen routine houdt dezelfde oefeningen en dezelfde duur.
    bad_stretch_duration: Een stretchpauze kan 1 tot 15 minuten duren.
    no_end_to_remind_at: Wil je aan het einde een herinnering, zeg dan hoe lang het duurt.
    fine: "Fijn om te horen. Als je zover bent, zeg dan: {sentence}."
    already_longest: Langer kan niet.
    extend_rest_for: "Het blijft nog {duration} stil."
    rest_open_ended: Het blijft stil tot je het beëindigt.
    rest_in: "{area}, begrepen. Rust maar uit."
    rest_in_open_ended: "{area}, begrepen. Het blijft stil tot je het beëindigt."
    check_on_me: "Ik wacht tot ongeveer {time} en vraag dan hoe het gaat."
    stop_sips: [Oké. Deze keer geen herinneringen aan water meer., Oké.]
    no_check_in: Het lukt me niet om voor het einde van de stille uren te vragen hoe het gaat.
    medical_question: Ik kan geen medisch advies geven. Vraag het aan een arts of apotheker.
    clear_calendar: Zal ik je agenda voorlezen, zodat je zelf dingen kunt afzeggen?
    no_calendar: In Respite is voor jou geen agenda ingesteld.
    calendar_failed: Ik kon je agenda niet lezen.
    calendar_empty: Er staat vandaag niets meer in je agenda.
    calendar: "Vandaag nog: {events}."
    calendar_partial: "Vandaag nog: {events}. Ik kon niet alle agenda's lezen."
    event: "{title} om {time}"
    event_now: "{title}, nu"
    event_all_day: "{title}, de hele dag"
    stop_quiet_hours: De stille uren staan uit.
    quiet_for: "Het blijft {duration} stil."
    quiet_until: "Het blijft stil tot {time}."
    lasting_for: "Dat geldt {duration} lang."
    lasting_until: "Dat geldt tot {time}."
    state_focus: [Oké. Minder herinneringen terwijl je je concentreert., Oké.]
    state_meeting: [Oké. De herinneringen wachten., Oké.]
    state_study: [Oké. De herinneringen zijn afgestemd op studeren., Oké.]
    state_casual: [Oké. Ik houd de herinneringen mild., Oké.]
    state_normal: [Oké. Je krijgt weer de gewone herinneringen., Oké.]
    state_auto: [Oké. Ik volg je sensoren., Oké.]
    set_profile: ["Het profiel staat nu op {profile}.", Oké.]
    pause_reminders: [De herinneringen zijn gepauzeerd tot je ze hervat., Gepauzeerd.]
    pause_reminders_for: ["De herinneringen zijn {duration} gepauzeerd.", "{duration} gepauzeerd."]
    pause_reminders_until: ["De herinneringen zijn gepauzeerd tot {time}.", "Gepauzeerd tot {time}."]
    resume_reminders: [De herinneringen staan weer aan., Oké.]
    day_off: [Vandaag geen herinneringen meer., Oké.]
    snooze_for: "Ik herinner je er over {duration} aan."
    snooze_until: "Ik wacht tot {time} en herinner je er dan aan."
    no_reminder_for: "Minstens {duration} geen herinnering."
    no_reminder_until: "Tot {time} komt er geen herinnering."
    snooze_while_off: "De herinneringen staan nu uit, dus er komt er geen. Je kunt zeggen: hervat de herinneringen."
    snooze_while_quiet: Tijdens stille uren komen er geen herinneringen.
    snooze_off_hours: Buiten werktijd komen er geen herinneringen.
    log_break: [Genoteerd. De teller begint opnieuw., Genoteerd.]
    sitting_time: ["Je zit nu {duration}.", "{duration}."]
    assumed_time: ["Ik kan je bureau niet zien. Mijn teller staat op {duration}.", "Teller: {duration}."]
    just_sat_down: [Je zit nog geen minuut., Nog geen minuut.]
    not_sitting: [Ik tel op dit moment geen zittijd., Ik tel nu niet.]
    who: "Voor wie is dit? Zeg je naam erbij, zo: {sentence}."
    who_by_name: Voor wie is dit? Noem de naam.
    timed: "{sentence} voor {duration}"
    ended: "{sentence} tot {time}"
    untimed: "{sentence} tot nader order"
    placed: "{sentence} in {area}"
    named: "dit is {name}, {sentence}"
    unknown_person: Ik ken niemand met die naam.
    unknown_routine: Je hebt geen routine met die naam.
    unknown_area: "Ik ken geen ruimte die {area} heet."
    unclear_area: "Meerdere ruimtes heten {area}. Gebruik een naam die maar bij één ruimte hoort."
    two_lengths: Het kan een vaste tijd duren of tot je het beëindigt, maar niet allebei.
    not_allowed: "Dat mag je niet doen voor {name}."
    bad_duration: "Die tijdsduur kan niet. Het maximum is {duration}."
    nobody: Ik weet niet voor wie dit is.
  words:
    profiles: {balanced: gebalanceerd, focus: concentratie, study: studie, gentle: mild, custom: aangepast}
    days: ["{count} dag", "{count} dagen"]
    hours: ["{count} uur", "{count} uur"]
    minutes: ["{count} minuut", "{count} minuten"]
    seconds: ["{count} seconde", "{count} seconden"]
    between_units: " en "
    between_events: "; "
    days_ahead: ["{time}", "morgen {time}", "{weekday} {time}"]
    weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
    time: "{hour}:{minute:02}"
    time_on_the_hour: "{hour} uur"
