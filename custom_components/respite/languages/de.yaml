# What Respite says and shows in German. It says "du", as Home Assistant does. en.yaml explains the keys.

name: Deutsch
seconds_per_character: 0.075
work_rooms: büro|buero|arbeits|schreibtisch|office|studierzimmer
bedrooms: schlafzimmer|schlafraum

lines:
  opening_standing: Fünf Minuten im Stehen. Bereit?
  opening_seated: Fünf Minuten Dehnen im Sitzen. Bereit?
  opening_quick: Zwei Minuten Dehnen. Bereit?
  opening_mixed: "{minutes} Minuten Dehnen. Bereit?"
  opening_mixed_one: Eine Minute Dehnen. Bereit?
  opening_mixed_seconds: "{seconds} Sekunden Dehnen. Bereit?"
  opening_mixed_and_seconds: "{minutes} Minuten und {seconds} Sekunden Dehnen. Bereit?"
  opening_custom: Zeit für deine Dehnpause. Bereit?
  stretch_finished: Dann kann es weitergehen.
  stretch_stopped: In Ordnung.
  stretch_title: Dehnpause
  stretch_step: "{title} · {number} von {count} · {seconds} s"
  stretch_paused: Dehnpause · angehalten
  nothing_left: Ohne die Übungen, die du auslässt, bleibt keine übrig.
  stretch_spares_media: Der Lautsprecher bleibt stumm, weil sonst seine Wiedergabe verloren ginge.
  reminder_title: Zeit für eine Pause
  reminder_question: Magst du dich jetzt dehnen?
  test_line: Hier ist Respite. So klingen deine Erinnerungen.
  nudge_title: Ein kleiner Hinweis
  announcement_title: Durchsage
  sip_title: Eine leise Notiz
  reminder_channel_title: "Respite: Erinnerungen"
  stretch_channel_title: "Respite: Dehnpausen"
  urgent_channel_title: "Respite: Dringende Durchsagen"
  silent_channel_title: "Respite: Lautlose Benachrichtigungen"
  button_stretch: Jetzt dehnen
  button_snooze: In 10 Min.
  button_done: Erledigt
  button_skip: Weiter
  button_stop: Beenden
  button_pause: Anhalten
  button_resume: Fortsetzen
  button_yes: Ja
  button_more: Noch ausruhen
  rest_started: Alles klar. Ruh dich aus.
  rest_stopped: In Ordnung. Alles wieder wie sonst.
  sip: Trink einen Schluck Wasser.
  check_in: Wie fühlst du dich?
  sip_for: "Biete {name} etwas Wasser an."
  check_in_for: "Schau mal, wie es {name} geht."
  back_question: Bist du heute wieder am Schreibtisch?
  # Anyone in the home can read the recap, so it never says why it is quiet.
  recap_title: Ruhezeit
  recap_lights_one: "{count} Licht auf {percent} % gedimmt."
  recap_lights_other: "{count} Lichter auf {percent} % gedimmt."
  recap_players_one: "{count} Gerät leiser gestellt."
  recap_players_other: "{count} Geräte leiser gestellt."
  recap_cap: "Lautstärke auf {percent} % begrenzt."
  recap_speech_rate: Sprachausgabe etwas verlangsamt.
  recap_quiet: "Ruhezeit bis {time}."
  recap_quiet_open_ended: Ruhezeit, bis du sie beendest.
  recap_next_sip: "Nächste Erinnerung ans Trinken: {time}."
  recap_missed_sip: "{time}: Trink einen Schluck Wasser."

cues:
  neck: Lass vier ruhige Atemzüge lang sanft den Kopf kreisen, dann die Schultern.
  reach: Streck die Arme nach oben und neige dich je zwei Atemzüge lang zu jeder Seite.
  hips: Leg die Hände an die Hüften und lass das Becken fünf Atemzüge lang langsam kreisen.
  legs: Stell eine Ferse vor und dehne sanft Wade und Oberschenkel, drei Atemzüge pro Seite.
  chest: Nimm die Schultern zurück und öffne die Brust für drei tiefe Atemzüge.
  walk: Geh sechs lockere Atemzüge lang durch den Raum und schüttle Arme und Beine aus.
  breath: Nimm einen letzten tiefen Atemzug und kehr an deinen Platz zurück.
  seated_neck: Lass die Schultern sinken und neige den Kopf je drei Atemzüge lang zu jeder Seite.
  seated_reach: Heb einen Arm so hoch, wie es angenehm ist, drei Atemzüge pro Seite.
  seated_twist: Dreh den Oberkörper je drei Atemzüge lang sanft zu jeder Seite.
  seated_ankles: Lass fünf Atemzüge lang die Fußgelenke kreisen, wenn du kannst, oder ruh einfach aus.
  seated_chest: Führ die Ellbogen sanft zurück und lass die Brust vier tiefe Atemzüge lang weit werden.
  seated_hands: Spreiz die Finger und lass die Handgelenke fünf Atemzüge lang langsam kreisen.
  seated_breath: Leg die Hände ab und nimm einen letzten tiefen Atemzug.
  far_look: Lass den Blick vier ruhige Atemzüge lang in der Ferne ruhen.
  slow_blink: Schließ und öffne die Augen vier Atemzüge lang ganz langsam.
  covered_eyes: Leg die hohlen Hände vier Atemzüge lang leicht über die geschlossenen Augen.
  side_glance: Halt den Kopf still und schau vier Atemzüge lang langsam nach links und rechts.
  near_and_far: Heb einen Daumen und schau vier Atemzüge lang abwechselnd auf ihn und in die Ferne.
  head_turn: Dreh den Kopf und schau über die Schulter, drei Atemzüge pro Seite.
  chin_tuck: Schau geradeaus und zieh das Kinn drei Atemzüge lang sanft nach hinten.
  chin_drop: Senk das Kinn Richtung Brust und bleib drei ruhige Atemzüge lang so.
  shrug: Heb vier Atemzüge lang beim Einatmen die Schultern und lass sie wieder sinken.
  elbow_circles: Leg die Finger auf die Schultern und lass die Ellbogen fünf Atemzüge lang kreisen.
  arm_across: Führ einen Arm quer vor die Brust und halt ihn locker, drei Atemzüge pro Seite.
  wall_lean: Stütz dich im Stehen an eine Wand und beug und streck die Arme fünf Atemzüge lang.
  round_and_lift: Leg die Hände auf die Knie und mach den Rücken fünf Atemzüge lang mal rund, mal lang.
  forward_reach: Verschränk die Hände und streck sie vier Atemzüge lang nach vorn.
  side_lean: Halt dich mit einer Hand am Sitz fest und neig dich leicht zu ihr, zwei Atemzüge je Seite.
  back_arch: Leg im Stehen die Hände ins Kreuz und lehn dich drei Atemzüge lang leicht zurück.
  fingers_up: Streck einen Arm aus, Finger nach oben, und zieh sie sanft zu dir, drei Atemzüge je Seite.
  fingers_down: Streck einen Arm aus und drück die Hand sanft nach unten, drei Atemzüge pro Seite.
  soft_fists: Mach vier Atemzüge lang lockere Fäuste und öffne die Hände wieder weit.
  palms_together: Leg die Handflächen vor der Brust aneinander und senk sie vier Atemzüge lang ein wenig.
  knee_lift: Heb im Sitzen fünf Atemzüge lang abwechselnd die Knie, wenn du kannst.
  pelvic_rock: Kipp das Becken im Sitzen fünf Atemzüge lang sanft vor und zurück.
  step_back: Setz im Stehen einen Fuß zurück und schieb die Hüfte sanft vor, drei Atemzüge pro Seite.
  side_lift: Halt dich im Stehen am Tisch fest und heb ein Bein leicht seitwärts, je drei Atemzüge.
  knee_straighten: Streck im Sitzen ein Knie, wenn du kannst, drei Atemzüge pro Seite.
  heel_rock: Heb und senk im Sitzen vier Atemzüge lang die Fersen, wenn du kannst.
  heel_raise: Halt dich im Stehen am Tisch fest und wipp vier Atemzüge lang auf die Zehenspitzen.
  calf_press: Stell im Stehen vor einer Wand einen Fuß zurück, Ferse am Boden, drei Atemzüge pro Seite.

# `{minutes}` may be 1, so it never comes before "Minuten".
reminders:
  minimal:
    - Zeit für eine Pause.
    - Kurz innehalten.
    - Ein wenig Bewegung.
    - Einmal strecken.
    - Kleine Auszeit.
    - Kurz verschnaufen.
    - Pause, wenn es passt.
    - Schultern locker.
    - Blick weg vom Bildschirm.
    - Einmal durchatmen.
    - Ein Moment für dich.
    - Die Hände ruhen lassen.
    - Zeit für etwas Abstand.
    - text: Zeit zum Aufstehen.
      seated: Zeit zum Dehnen.
    - text: Ein paar Schritte.
      seated: Ein kleiner Tapetenwechsel.
    - text: Kurz die Beine vertreten.
      seated: Kurz die Arme lockern.

  friendly:
    - Vielleicht passt jetzt eine kleine Pause.
    - Denk den Gedanken zu Ende, und nimm dir dann etwas Zeit.
    - Wie wäre es mit ein paar Minuten ohne Schreibtisch?
    - Die Arbeit läuft dir nicht weg. Verschnauf ruhig kurz.
    - Wenn du an einer guten Stelle bist, kannst du dich einmal strecken.
    - Es eilt nicht. Mach Pause, sobald es dir passt.
    - Magst du etwas trinken? Jetzt wäre Gelegenheit.
    - Das ist eine kleine Einladung, dich zu bewegen.
    - Du darfst das ruhig einen Moment liegen lassen.
    - Wollen wir es für ein paar Minuten dabei belassen?
    - Schau doch mal, was das Wetter macht.
    - Die nächsten Minuten gehören dir, wenn du magst.
    - Merk dir die Stelle. Nach der Pause ist sie noch da.
    - text: Hast du Lust, kurz aufzustehen?
      seated: Hast du Lust, dich kurz zu lockern?
    - text: Ein kleiner Spaziergang wäre jetzt vielleicht schön.
      seated: Eine andere Aussicht wäre jetzt vielleicht schön.
    - text: Vertritt dir gern ein wenig die Beine.
      seated: Lehn dich gern zurück und streck die Arme aus.

  action:
    - Lass die Schultern drei Atemzüge lang nach hinten kreisen.
    - Streck dich zur Decke und lass die Arme langsam sinken.
    - Such dir den fernsten Punkt, den du siehst, und bleib kurz dabei.
    - Füll dein Glas nach.
    - Dreh dich sanft nach links und dann nach rechts.
    - Leg alles ab und schüttle die Hände aus.
    - Neig ein Ohr zur Schulter und wechsle dann die Seite.
    - Breite die Arme aus und atme langsam ein.
    - Räum eine Sache vom Tisch an ihren Platz.
    - Verschränk die Finger und schieb die Handflächen von dir weg.
    - text: Steh auf und nimm drei ruhige Atemzüge.
      seated: Mach den Rücken lang und nimm drei ruhige Atemzüge.
    - text: Geh ans Fenster und schau hinaus.
      seated: Dreh dich zum Fenster und schau hinaus.
    - text: Geh einmal gemächlich durchs Zimmer.
      seated: Zeichne mit den Armen ein paar langsame Kreise.
    - text: Steh auf und wieg dich hin und her.
      seated: Wieg dich ein wenig hin und her.
    - text: Stell dich auf die Zehenspitzen und senk die Fersen langsam ab.
      seated: Zieh die Schultern hoch und lass sie langsam sinken.
    - text: Geh für ein paar Minuten in ein anderes Zimmer.
      seated: Wende dich für ein paar Minuten von der Arbeit ab.

  cute:
    - Eine Katze würde sich jetzt ausgiebig rekeln.
    - Deine Tastatur wünscht sich ein Nickerchen.
    - Das Fenster hat dir eine Aussicht aufgehoben.
    - Deine Tasse träumt von einem Ausflug in die Küche.
    - Sei kurz eine Sonnenblume und dreh dich zum Licht.
    - Mach ruhig Pause. Ich hüte so lange den Schreibtisch.
    - Die Maus möchte sich kurz in ihr Loch zurückziehen.
    - Deine Schultern würden gern Karussell fahren.
    - Ein Faultier wechselt den Ast. Vielleicht ist das ein Zeichen.
    - Streck dich wie ein Krake. Zwei Arme genügen.
    - Ein Murmeltier läge jetzt wohl in der Sonne.
    - Der Vorhang fällt zur Pause. Der zweite Akt kann warten.
    - Vielleicht zieht gerade eine Wolke vorbei, und niemand bewundert sie.
    - text: Zeit, ein wenig zu watscheln wie ein Pinguin.
      seated: Zeit, ein wenig mit den Flügeln zu wedeln wie ein Pinguin.
    - text: Steh auf wie ein Erdmännchen und prüf die Lage.
      seated: Schau dich um wie eine Eule und prüf die Lage.
    - text: Deine Hausschuhe hoffen auf einen Spaziergang.
      seated: Deine Finger hoffen auf ein Stück Luftklavier.

  informative:
    - "Du bist bei Minute {minutes} angekommen."
    - "Bisherige Minuten am Schreibtisch: {minutes}."
    - "Das ist Minute {minutes} ohne Pause."
    - "Der Zähler zeigt Minute {minutes}. Eine Pause setzt ihn zurück."
    - "Falls du es wissen möchtest: Es ist Minute {minutes}."
    - "Ein kurzer Zwischenstand: Minute {minutes} am Schreibtisch."
    - Du bist schon eine Weile am selben Platz.
    - "Minute {minutes} ist vorbei. Eine Pause würde passen."
    - "Auf Minute {minutes} könnte eine Dehnpause folgen."
    - "Wir sind bei Minute {minutes}. Wenn du magst, leite ich eine Dehnpause an."
    - "Minuten, seit du Platz genommen hast: {minutes}."
    - Ungefähr jetzt ist eine Pause dran.
    - Die Zeit zählt weiter, bis du Pause machst.
    - Auch eine kurze Pause kann zählen.
    - text: "Minute {minutes} im Sitzen. Du könntest kurz aufstehen."
      seated: "Minute {minutes} am selben Platz. Du könntest dich anders hinsetzen."
    - text: "Die Uhr zeigt Minute {minutes}. Du könntest ein Stück gehen."
      seated: "Die Uhr zeigt Minute {minutes}. Eine Dehnpause setzt sie zurück."

  firm:
    - Das war eine lange Zeit. Bitte mach jetzt Pause.
    - Bitte unterbrich hier und beweg dich ein paar Minuten.
    - Jetzt ist es Zeit für eine richtige Pause.
    - Speichere deine Arbeit und lass sie ein paar Minuten ruhen.
    - "Das ist Minute {minutes} am Schreibtisch. Bitte nimm dir Zeit für eine Pause."
    - Mach Pause, bevor du das Nächste anfängst.
    - Setz hier einen Punkt. Es ist Zeit, dich zu dehnen.
    - text: Bitte steh jetzt auf und beweg dich.
      seated: Bitte setz dich jetzt anders hin und streck dich.
    - text: Du sitzt schon lange. Es ist Zeit aufzustehen.
      seated: Du bist schon lange am selben Platz. Es ist Zeit für Bewegung.
    - text: Leg die Arbeit beiseite und geh ein paar Schritte.
      seated: Leg die Arbeit beiseite und lockere die Schultern.

  before_meeting:
    - Bald hast du eine Besprechung. Davor passt noch eine Pause.
    - Bis zu deiner Besprechung bleibt etwas Zeit zum Dehnen.
    - Eine Besprechung rückt näher. Du könntest vorher dein Glas füllen.
    - text: Deine Besprechung beginnt bald. Steh vorher kurz auf.
      seated: Deine Besprechung beginnt bald. Lass vorher die Schultern kreisen.
    - text: Wie wäre es mit ein paar Schritten vor der Besprechung?
      seated: Wie wäre es mit ein paar ruhigen Atemzügen vor der Besprechung?

  after_meeting:
    - Die Besprechung ist vorbei. Nimm dir ein paar Minuten für dich.
    - Das war die Besprechung. Streck dich, bevor das Nächste kommt.
    - Die Notizen zur Besprechung können bis nach der Pause warten.
    - text: Nach der Besprechung ist ein guter Moment zum Aufstehen.
      seated: Nach der Besprechung ist ein guter Moment für etwas Bewegung.
    - text: Auf die Besprechung könnte ein stiller Spaziergang folgen.
      seated: Auf die Besprechung könnte ein stiller Blick aus dem Fenster folgen.

  raise_desk:
    - Du könntest den Tisch für eine Weile hochfahren.
    - Wie wäre es, ein wenig mit hochgefahrenem Tisch zu arbeiten?
    - Vielleicht ist jetzt ein guter Moment, den Tisch hochzufahren.
    - Der Tisch ist schon eine Weile unten. Fahr ihn hoch, wenn du magst.

nudges:
  eyes:
    - Schau ein paar Atemzüge lang in die Ferne.
    - Lass den Blick auf etwas Entferntem ruhen.
    - Wirf einen Blick aus dem Fenster.
    - Such die hinterste Ecke des Raums und blinzle langsam.
  water:
    - Wie wäre es mit einem Schluck Wasser?
    - Ein guter Moment, um etwas zu trinken.
    - Hast du Wasser in Reichweite?
    - Gönn dir etwas zu trinken.
  sit_down:
    - Du könntest den Tisch herunterfahren und eine Weile sitzen.
    - Der Tisch ist schon eine Weile oben. Setz dich, wenn du magst.
    - Zeit, dich wieder zu setzen, wenn es passt.

plain:
  [Dehnpause, Bewegungspause, ich brauche eine Pause, starte die Dehnpause, starte eine kurze Dehnpause, beende die Dehnpause, nächste Übung,
   starte den Erholungsmodus, beende den Erholungsmodus, starte die Ruhezeit, beende die Ruhezeit, starte den Fokusmodus,
   ich bin in einer Besprechung, ich arbeite normal, pausiere die Erinnerungen, Erinnerungen fortsetzen, heute keine Erinnerungen,
   verschiebe die Erinnerung, ich habe gerade Pause gemacht, wie lange sitze ich schon]

voice:
  numbers: de
  spaced: true
  # Many imperatives come with or without their last "e". Each way of saying "again" is heard as "wieder".
  spellings:
    {"geht's": geht es, gehts: geht es, "wär's": wäre es, wärs: wäre es, wär: wäre, "war's": war es, wars: war es, "reicht's": reicht es,
     "hat's": hat es, hats: hat es, "ist's": ist es, hab: habe, fühl: fühle, würd: würde, brauch: brauche, ok: okay, nix: nichts,
     grad: gerade, grade: gerade, ne: eine, nen: einen, nem: einem, ner: einer, bissl: ein bisschen, bissel: ein bisschen, n bisschen: ein bisschen,
     noch mal: wieder, nochmal: wieder, nochmals: wieder, noch einmal: wieder, erneut: wieder, stop: stopp, focus: fokus,
     jetzt nicht: noch nicht, nicht jetzt: noch nicht, jetzt gerade nicht: noch nicht, nachher: später,
     übung ab jetzt: übung künftig, diese ab jetzt: diese künftig, in zukunft: künftig, zukünftig: künftig,
     den pause: dehnpause, denn pause: dehnpause, den übung: dehnübung, den übungen: dehnübungen}
  # "Ein" is missing, since it is also the end of "schalte ein".
  skip:
    [der, die, das, den, dem, des, eine, einen, einem, einer, äh, ähm, öhm, hm, hmm, bitte, mal, einmal, doch, jetzt, nun, gerade, eben, soeben,
     einfach, nur, bloß, schon, bereits, erst, erstmal, gern, gerne, ruhig, vielleicht, wohl, eigentlich, denn, auch, endlich, leider,
     sehr, ganz, total, voll, echt, wirklich, richtig, ziemlich, so, etwas, ein bisschen, bisschen, ein wenig, ein kleines bisschen, kurz,
     schnell, sofort, gleich, momentan, aktuell, derzeit, zurzeit, im moment, ab jetzt, ab sofort, vorerst, vorübergehend, fürs erste,
     dringend, unbedingt, ungefähr, etwa, circa, ca, genau, lieber, komplett, mitten, eher, inzwischen]
  anything:
    longest: 3
    never: [nicht, nichts, kein, keine, keinen, nie, morgen, gestern, später, nächste, nächsten, um, bis, und, dann, heute, an, aus, ein, ab, mach, schalte, stell, spiel, spiele,
            überdosis, gift, luft, atem, atmen, brust, blut, zeit, geld, sterben, "112", "110", notarzt, notruf, krankenwagen, polizei,
            min, minute, minuten, stunde, stunden, uhr]
  lists:
    number: {"[ein] paar": 3, "halb[e|en]": 0.5, viertel: 0.25, drei viertel: 0.75, anderthalb: 1.5}
    and_a_half: {"[und] [ein] halb[e]": 0.5}
    times: {hundert: 100}
    range: {"(bis|oder)": 0}
    half: {"(morgens|früh|vormittag[s]|am (morgen|vormittag))": am, "([heute|am] nachmittag|nachmittags|mittags)": pm,
           "([heute|am] abend|abends|nachts|heute nacht)": night}
    # "Halb elf" is half an hour before eleven.
    shift: {halb: -30, viertel nach: 15, viertel vor: -15, drei viertel: -15, viertel: -45,
            "(fünf|5) nach": 5, "(zehn|10) nach": 10, "(zwanzig|20) nach": 20, "(fünf|5) vor": -5, "(zehn|10) vor": -10, "(zwanzig|20) vor": -20,
            "(fünf|5) vor halb": -35, "(fünf|5) nach halb": -25}
    at: {"[heute|zum] mittag[s]": 720, mitternacht: 0, "[heute|zum] abend": 1080}
    days: {"morgen [früh]": 1, "übermorgen [früh]": 2}
    morning: {"((zum|in den) morgen|[in der|in die|zur] früh[e])": 1}
    unit: {"sek[unde|unden]": 1, "(min[ute|uten]|minütchen|minütig[e|en])": 60, "(stunde[n]|std|stündchen)": 3600, "tag[e|en]": 86400, "woche[n]": 604800}
    profile: {"(ausgewogen|ausgeglichen|normal)[e|en|es]": balanced, standard: balanced, "(fokus|konzentration[s])": focus, "lern[en]": study,
              "sanft[e|en|es|er]": gentle, "(benutzerdefiniert|eigen|individuell)[e|en|es]": custom}
    mild: {"sanft[e|en]": gentle, "ausgewogen[e|en]": balanced}
    today: {"([für] heute|[für] rest (tages|vom tag|von heute)|[für] restlichen tag|[für] [heute] ganzen tag|[für] heutigen tag)": today}
    open_ended: {"<until_better>": open_ended}
    body_area: {"auge[n]": eyes, "(nacken|hals|genick)": neck, "(schulter[n]|arme)": shoulders, "([unteren|oberen] rücken|kreuz)": back,
                "(handgelenk[e]|hände|finger)": wrists, "hüft[e|en]": hips, "(bein[e]|wade[n]|füße)": legs}
    routine: {"(gemischt[e|en|es]|abwechslungsreiche[n|s]|ganzkörper)": mixed, "(stehend[e|en]|im stehen)": standing, "(sitzend[e|en]|im sitzen|auf stuhl)": seated, "(kurze|schnelle)[n|s]": quick}
  rules:
    amount: "(({digits}|{spelled}|[{spelled}] {times} [[und] {spelled}]) [{and_a_half:number}]|{number})"
    duration: "[[<amount> [{unit}]] {range}] [<amount>] [weitere] {unit} [[und] (<amount> [{unit}]|{unit})]"
    hour: "({digits:hour}|{spelled:hour})"
    time: "({at}|[{half}] [um] ({clock} [uhr]|[{shift}] <hour> [uhr]|<hour> uhr ({digits:minute}|{spelled:minute})|{spelled:hour} {spelled:minute}) [{half}])"
    until: "bis ({morning:days}|{days} [<time>]|[heute] [gegen] <time>)"
    length: "([für] [noch] [nächste[n]|kommende[n]|weitere[n]|mindestens]|in (nächsten|kommenden)) <duration> [lang]"
    # A length or an end usually comes before the verb's last part, and so inside the command.
    when: "[{today}] [noch] [<length>|<until>|[für] (weile|zeit lang)]"
    asked_length: "[{today}] [für [nächste[n]] <duration>|<until>|{open_ended}]"
    my: "(mein[e|en|em|er]|unser[e|en|em|er]|dein[e|en]|diese[n|m|r|s]|alle [meine]|sämtliche|ein|{person}s)"
    i_am: "([ich] bin|wir sind|{person} ist)"
    i_have: "([ich] habe|wir haben|{person} hat)"
    intend: "([ich] (will|möchte|muss|müsste|sollte|würde|werde|mag|versuche)|wir (wollen|müssen|sollten)|lass[t] (uns|mich)|(können|wollen|sollen) wir)"
    set: "(mach[e]|schalt[e]|stell[e]|setz[e]|wechs(le|el)|geh[e]|änder[e])"
    start: "(start[e]|beginn[e]|aktivier[e])"
    to_start: "([zu] (starten|beginnen|aktivieren)|(ein|an) [zu] (schalten|machen|stellen|fangen))"
    end: "(beend[e]|stopp[e]|deaktivier[e]|verlass[e]|schluss mit)"
    to_end: "([zu] (beenden|stoppen|deaktivieren|verlassen)|(aus|ab) [zu] (schalten|machen|stellen)|aufheben|abbrechen)"
    over: "[ist|sind] [wieder] (vorbei|vorüber|zu ende|beendet|aus|um|rum|fertig|durch|erledigt)"
    # Around the name of a mode: "schalte in den Fokusmodus", "Fokusmodus einschalten".
    into: "(<start>|<set> [mich|[<my>] [arbeits](status|zustand|modus)] [wieder|zurück] [auf|in|zu[m|r]]|[<my>] [arbeits](status|zustand) [auf]|[zurück] (auf|in|zum)|<i_am> [wieder] (im|in)|[es ist] zeit für)"
    switched: "(<to_start>|an|ein|um|[um](stellen|schalten)|setzen|wechseln|gehen)"
    status: "([<set>] [<my>] [arbeits](status|zustand)|[<set>] [<my>] arbeitsmodus|<set> mich) [wieder|zurück] auf"
    checks: "[später|in <duration>|ab und zu|hin und wieder|zwischendurch|regelmäßig|gelegentlich|öfter] [wieder]"
    body: "(beine|rücken|nacken|schultern|körper|muskeln|arme|glieder|kreuz)"
    limb: "(<body>|knie|schulter|hüfte|arm|bein|handgelenk[e]|ell[en]bogen|wade[n]|knöchel|fuß|füße)"
    areas: "[<my>] {body_area} [[[und] [<my>] {body_area}] [und] [<my>] {body_area}]"
    muscles: "(<areas>|[<my>] (körper|muskeln|glieder))"
    pomodoro: "(pomodoro [timer|einheit|runde|session]|fokus timer)"
    this_one: "(diese|[diese] (übung|dehnung|dehnübung))"
    stretch_word: "((dehn|dehnungs|streck|stretch[ing]|bewegungs|lockerungs|gymnastik|aktiv|steh) (pause|übung[en]|einheit|routine|programm|runde|session)|dehnung[en]|stretching|stretch|[büro]gymnastik|(bewegte|aktive) pause)"
    kind: "[{routine}|kleine[n|s]|leichte[n|s]|sanfte[n]|geführte[n]|[ein] paar|runde|<duration>]"
    stretch_noun: "[<my>] <kind> <stretch_word> [{routine}]"
    stretch: "(<stretch_noun>|[<my>] (dehnen|strecken|übungen|übung))"
    pause_noun: "[<my>] [kurze|kleine|lange|richtige|<duration>] [kaffee|mittags|verschnauf|bildschirm|tee](pause|auszeit)"
    limber: "[zu] (dehnen|strecken|stretchen|bewegen|lockern|recken|rekeln|räkeln|durchstrecken|auflockern)"
    mildly: "(ein bisschen|bisschen|ein wenig|etwas|leicht)"
    ill: "[<mildly>] (krank|erkältet|angeschlagen|verschnupft|kränklich|unwohl|fiebrig|grippig|unpässlich|krankgeschrieben|verkühlt|nicht [so|ganz] (fit|gesund|auf (höhe|damm)))"
    mild_ailment: "[<mildly>|leichte[n|s]|kleine[n]] (erkältung|schnupfen|husten|grippe|[grippalen] infekt|fieber|erhöhte temperatur|(hals|kopf) (schmerzen|weh)|halskratzen|kratzen im hals|migräne|corona|covid|(verstopfte|laufende) nase)"
    mild_ailments: "<mild_ailment> [und <mild_ailment>]"
    ailment: "[<my>] (<mild_ailment>|(glieder|bauch|ohren) schmerzen|schmerzen|übelkeit|halsschmerz)"
    still: "[heute] ([immer] noch|noch immer|weiterhin|nach wie vor)"
    nap: "[<my>|kleine[n|s]|kurze[n|s]] (nickerchen|schläfchen|mittags (schlaf|schläfchen))"
    sips: "[<my>] ((trink|wasser) (erinnerung[en]|hinweis[e])|erinnerung[en] ans trinken)"
    to_drink: "(ans [wasser] trinken|an wasser|[daran] [wasser|was] zu trinken)"
    fully: "[viel|sehr viel|deutlich|ganz|richtig|völlig|vollkommen|komplett|total|voll]"
    i_feel: "([ich] fühle mich|mir geht es|es geht mir|geht mir|{person} (fühlt sich|geht es))"
    sick_day: "[<my>] ((krank[en|heits]|erholungs|genesungs|schonungs) (modus|tag)|(schonmodus|schontag|ruhetag))"
    until_better: "(bis (es mir [wieder] (besser|gut) geht|ich [wieder] (gesund|fit) bin|ich mich [wieder] (besser|gut) fühle|ich (es|ihn) beende|ich bescheid sage|auf (weiteres|widerruf))|unbefristet|auf unbestimmte zeit|ohne ende|solange ich krank bin)"
    room: "(im|ins|in [mein[em]]) [raum|bereich] {area}"
    quiet: "[<my>] (ruhe (zeit[en]|modus|phase|stunden)|nachtruhe|(stille|ruhige) (zeit|stunden))"
    longer: "([um|für] [noch] [weitere] <duration>|<until>|{open_ended})"
    drug: "[<my>|noch|mehr|<amount>] ([schmerz|kopfschmerz|hals|grippe|erkältungs|fieber|husten] (medikament[e]|medizin|tablette[n]|mittel|saft|tropfen)|hausmittel|arznei[mittel]|antibiotik(a|um)|nasenspray|ibu[profen]|paracetamol|aspirin|grippostad|vitamin [c|d]|zink)"
    drugs: "<drug> [(und|oder|mit) <drug>] [zusammen|gleichzeitig]"
    for_it: "((gegen|bei|für) <ailment> [und <ailment>]|dagegen)"
    may_i: "(kann|darf|soll|sollte|muss|könnte) (ich|man)"
    calendar: "[<my>] [heutige[n]|ganze[n]|restliche[n]] (kalender|terminkalender|termine|meetings|besprechungen|verabredungen)"
    focus: "[<my>] [tiefe[n]|volle[n|r]] (fokus|konzentration[s]|deep work|deep fokus|tunnel|flow) [modus|zeit|phase|block|session|arbeit]"
    meeting: "[<my>] [wichtige[n|s]|lange[n|s]|kurze[n|s]|nächste[n|s]] [team[s]|video|telefon|kunden|online|zoom|arbeits] (meeting[s]|besprechung|call|konferenz|telefonat|telko|viko|gespräch|sitzung|webinar|präsentation|daily|zoom|schalte) [mit [<my>] {anything}]"
    topic: "(für|fürs|auf) [<my>] {anything}"
    subject: "(mathe|vokabeln|englisch|französisch|spanisch|deutsch|latein|physik|chemie|bio|geschichte|statistik)"
    study: "[<my>] (lern|studien|hausaufgaben) (modus|zeit|phase|session|einheit|block)"
    reminders: "[<my>] [weitere[n]|restlichen] ([sitz|pausen|bewegungs|dehn|aufsteh|steh|respite] (erinnerung[en]|erinnerei|reminder|erinnern) [<to_move>]|(sitz|pausen|bewegungs|aufsteh) (hinweise|benachrichtigungen|meldungen))"
    to_move: "((ans|an [<my>]|zum|zur|fürs|für|wegen|mit) (aufstehen|bewegen|bewegung|pause[n] [machen]|dehnen|sitzen)|[daran] aufzustehen|daran)"
    remind: "erinner[e] mich"
    soon: "(später|in <duration>)"
    last_break: "[<my>] letzte[n] (pause|dehnpause|aufstehen)"
    here: "[heute] [hier|da] [am (schreibtisch|tisch|rechner|computer|pc|platz)] [am stück|ohne pause] [rum|herum]"
  parts:
    filler:
      - "(okay|alles klar|gut|na|na gut|na ja|also|hey|hi|hallo|oh|ach|puh|uff|und|aber|dann|weil|sorry|super|prima|respite|guten morgen|übrigens|komm|los|hör zu|sag|du|zur info)"
      - "(danke [schön|dir]|vielen dank|für mich|mit mir|[für] weile|hier|wieder)"
      - "(ich (glaub[e]|denk[e]|fürchte|schätze)|du (kannst|darfst|sollst)|<intend>)"
    polite:
      - "((kannst|könntest|würdest|magst) du|(können|könnten|wollen|sollen) wir|(kann|könnte|darf) ich|wie wäre es mit|sei so (gut|lieb|nett))"
    reason:
      - "(<i_am>|[ich] fühle mich) (steif|verspannt|müde|eingerostet|beschäftigt|zurück|wieder (da|zurück|am (platz|schreibtisch))|bereit|unterwegs)"
      - "[<my>] <body> ((ist|sind) (steif|verspannt)|(tut|tun) weh|zwickt)"
      - "[ich] (sitze [hier] (zu lange|ewig|seit <duration>)|habe (zu lange|lange genug) gesessen)"
      - "(stör[e] mich <when> nicht|nicht stören|keine (störungen|unterbrechungen|ablenkung)|lass mich in ruhe|[ich] habe (viel zu tun|deadline|[morgen] (prüfung|klausur))|[ich] brauche ruhe|[sie] nerven|nervt)"
      - "((trag[e] [es] ein)|notier[e] [es|dir]|(stell[e]|mach[e]|setz[e]) alles [wieder] (zurück|normal))"
    today: ["{today}"]
    until: ["<until>"]
    open_ended: ["{open_ended}"]
    duration: ["[für] [noch] [nächste[n]|kommende[n]|weitere[n]|mindestens] <duration> [lang]"]
    person: ["[für|hier ist|hier spricht|ich bin|ich heiße] {person} [hier]"]
  # All that may stand beside a sentence that starts or ends a sick day. Nothing here may make it graver, or weaker.
  closed:
    skip: [der, die, das, den, dem, eine, einen, äh, ähm, öhm, hm, hmm, bitte, mal, doch, jetzt, nun, gerade, leider, endlich, schon, einfach, im moment, momentan, inzwischen]
    parts:
      filler:
        - "(okay|alles klar|also|hey|hi|hallo|oh|ach|puh|und|sorry|respite|guten morgen|gute nachrichten|danke|für mich)"
        - "(ich (glaub[e]|denk[e]|fürchte)|du kannst|ich (möchte|will)|lass uns)"
      polite: ["((kannst|könntest|würdest) du|können wir)"]
      today: ["{today}"]
      open_ended: ["{open_ended}"]
      # A bare "drei Tage" may say how long they have been ill.
      duration: ["für nächste[n] <duration>"]
      until: ["<until>"]
      person: ["[für|hier ist|hier spricht|ich bin] {person} [hier]"]
  halts:
    body:
      - '(unter|ober|hand|fuss|hals|lenden|bauch|waden)?(augen|ohren|rücken|nacken|hals|brust|kopf|herz|schulter|arm|ellbogen|handgelenk|hand|hände|finger|hüfte|bein|schenkel|knie|wade|knöchel|fuss|füsse|kreuz|wirbel|rippe|bauch|magen|muskel|gelenk|sehne|nerv|körper|kreislauf)(e|en|n|s)?\b'
    device:
      - 'timer|wecker|alarm|musik|\b(lied|song|titel|wiedergabe|tv|radio|film|video|serie|podcast)\b|fernseh|sendung|saug|reinig|putz|wisch|mäh|vorh[aä]ng|roll(o|l?[aä]de)|jalousie|ventil|lüfter|erinnerung'
    thing:
      - '\w*(tür|fenster|licht|lampe|ofen|herd|schrank|maschine|trockner|wäsche|heizung|drucker|handy|computer|akku|wlan|anruf|meeting|paket|koffer|hose)(e|en|n|s)?\b'
      - '(auto|bus|zug|bahn|benzin|regen|schnee|wetter|pflanze|hund|katze|supermarkt|laden|abo|geld|konto|milch|eier|brot|butter|mehl|salz|suppe|pizza|kuchen|kaffee)(e|en|n|s)?\b'
    pain:
      - '\b(\w*schmerz\w*|\w*weh|weh(tu|get)\w*|au+a*|autsch|auweia|\w*krampf\w*|krämpfe|schwind(e)?lig|schwindel\w*|übel|taub|kribbel\w*|sticht|stechen\w*|zwick\w*|gezerrt|zerrung|verrenkt|eingeklemmt|geknackt|knackst|unangenehm|ohnmächtig|atemnot)\b'
      - '\b(keine|kaum|schlecht) luft\b|\bschwarz vor\b|\bmir (ist|wird) (\w+ )*(schlecht|komisch|nicht gut)\b|\b(zieht|brennt) (\w+ )?(im|in (der|den|mein\w+)) (rücken|nacken|kreuz|knie|bein|arm|schulter|wade|hüfte|brust)|\b(das|es) (zieht|brennt)\b'
      - '\b(fühlt sich|geht(''?s| es)) (\w+ )*(nicht (\w+ )?gut|komisch|falsch)\b|\bnicht (\w+ )?atmen\b|\btut (mir )?nicht gut\b'
      - '\bumgeknickt\b|\b<body> bring\w+ mich um\b|\bherz(rasen|klopfen|stolpern)\b'
      - '\bherz (\w+ ){0,2}(rast|klopft|pocht|hämmert|stolpert)\b|\b(druck|drückt|enge?) (\w+ ){0,3}brust\b|\bbrust (\w+ ){0,3}(eng|drückt)\b|\b(ausser atem|kurzatmig|benommen|gefühllos|taubheit\w*)\b|\bkippe? (\w+ )?um$'
    stop:
      - '\b(stopp?|stoppen?|aufhören|aufzuhören|abbrechen|abbruch|genug|genügt|reicht(''?s)?|schluss|beenden?|warte|zu (viel|schwer|anstrengend|heftig|doll))\b'
      - '\b(hör\w*|gebe?) (\w+ ){0,4}auf$|\bbr[ie]che? (\w+ ){0,3}ab\b|^hör\w* auf\b|\bhalt$|^halt (halt|mal|bitte|nein)\b|^moment( mal| bitte)?$'
      - '\b(kann|will|mag|möchte|schaffe?|packe?|geht|halte) (\w+ ){0,3}nicht (mehr|weiter|aus)\b|\b(schaffe?|packe?|kann) (das|es|ich) nicht$|\bnicht (mehr )?mit$|\bkeine (lust|kraft)\b|\blass (\w+ ){0,3}(sein|bleiben)\b|\blassen wir (das|es)\b|^das geht (so )?nicht$'
    unless:
      - '\bnicht (aufhören|stoppen|abbrechen)\b(?<!will nicht aufhören)|\bhör nicht auf\b'
    not_pain:
      - '^(bitte )?(spiele?|wer (singt|sang|schrieb)|wie schreibt man) (?!(et)?was\b|musik|ein|.*schmerzen)(\w+ ){0,2}\w+( von \w+( \w+)?)?$|^(setz|schreib|füg)e? (\w+ ){1,5}\w*liste\b'
      - '\b(fern|heim)weh\b|\bweltschmerz\b|\bübel (nehmen|genommen)|\bnimm (\w+ ){0,3}übel\b|\b<thing> (ist|war) (\w+ )?unangenehm|^können (mücken|wespen|bienen) (\w+ ){0,3}stechen'
    not_stop:
      - '^.*<device>.*'
      - '^(?=(wann|wo|warum|wie|ist|sind|reicht|hat)\b.*\b<thing>).*?<stop>|^(wie viel(?= \w+ ist zu viel$)|(haben wir|gibt es|ist)(?= (noch )?genug \w))\b.*?<stop>'
      - '^(spiele?|schreibe?|sage? (?!mir)|erinnere mich)((?! ich\b).)*?<stop>(?!$)|\b(der|ein) (\w+te )?stopp\b'
      - '\b<thing> ((ist|sind|war|kostet) (\w+ )?<stop>|geht nicht mehr)|\b(warm|kalt|gross|voll) genug\b|\bkostet zu viel|^wann ist schluss (im|in)\b|\bwarte (auf|am)\b(?! mich)'
      - '<stop> ((d(er|ie|as|en|em)|ein\w*|auf|für|mit) )*<thing>|^(stopp|(stoppe|beende)( d(en|ie|as))?) (?!(es|das|jetzt|bitte|mal|sofort|hier|danke|stopp?|routine|einheit)$)\w+$(?<!en)'
    own:
      - '\bmein\w* (?!(\w+ ){0,3}(<thing>|\w*<device>))|\b<body>|\b(\w*dehn(en|t|ung\w*)|\w*übung\w*|stretching|training)\b'
      - '\b(mir|ich (habe?|bin)|meine\w*) ((?!nicht)\w+ ){0,3}(\w*schmerz(en)?|weh|schwind\w+|übel|\w*krampf|krämpfe)\b|^(au+a*|autsch)\b|\b(aua+|autsch)$|\b(das|es) tut (\w+ )?weh\b'
      - '\bich fühle? mich\b|\bmir (ist|wird)\b|\b(krankenwagen|krankenhaus|\w*arzt|hilfe)\b'
  commands:
    start_stretch:
      say: [Dehnpause, Bewegungspause, ich brauche eine Pause, starte eine kurze Dehnpause, starte eine Dehnpause im Sitzen, dehne meinen Rücken, zwei Minuten für meine Handgelenke]
      suggest:
        plain: starte eine Dehnpause
        standing: starte eine Dehnpause im Stehen
        seated: starte eine Dehnpause im Sitzen
        quick: starte eine kurze Dehnpause
        mixed: starte eine gemischte Dehnpause
      unless:
        - '\bdu (kannst|darfst|sollst) (\w+ )*pause machen'  # Meant for the assistant
        - '^bewegen$'  # As likely about a cover or a vacuum
      templates:
        - "[<start>|mach[e]|zeit für] [<my>] ({saved} (routine|<stretch_word>|übung[en])|(routine|<stretch_word>|übung[en]) [für [<my>]] {saved}) [<to_start>|machen]"
        - "[<start>|[ich] mach[e] [mit mir]|machen wir|spiel[e]|gib mir|zeig[e] mir|[es ist|es wird] zeit für|[<i_am>] bereit für|[ich] (brauche|hätte|könnte|habe lust auf)|[uns] mit|(fang[e]|beginn[e]|start[e]|leg[e]) mit|fang[e]|auf zur] <stretch_noun> [(für|von) <duration>] [(für|fürs) <muscles>] [mit mir] [<to_start>|machen|einlegen|gebrauchen|vertragen|anleiten|zeigen|an|ab|los|wäre (gut|schön)]"
        - "[<start>|mach[e]|gib mir|zeig[e] mir|[es ist] zeit für|[ich] (brauche|hätte)] (<duration> [dehnen] (für|fürs) <areas>|<kind> <areas> (<stretch_word>|übung[en])|<kind> (übung[en]|dehnen) (für|fürs) <areas>) [<to_start>|machen]"
        - "(ja|okay) ({routine}|(für|fürs) <areas>)"
        - "(dehn[e]|streck[e]|locker[e]) [mir] [<duration>] <areas>"
        - "((führ[e]|leit[e]|begleit[e]) mich (durch|bei|beim) <stretch> [an]|mich (durch|bei|beim) <stretch> (führen|anleiten|begleiten)|hilf mir (beim|mich) <limber>|mir beim <limber> helfen)"
        - "[[es ist|es wird] zeit [zum|fürs]|<start>|[ich] habe lust] [aufstehen und] [mich|uns|[mir] [<duration> [lang]] <muscles>] [wieder] [runde|zusammen|gemeinsam|<duration>] [{routine}] <limber> [und <limber>] [<to_start>]"
        - "([ich] (brauche|hätte)|[es ist|es wird] zeit für|<start>|ich mache|machen wir) <pause_noun> [vom (sitzen|schreibtisch|bildschirm)|zum <limber>]"
        - "((<intend>|[ich] könnte) <pause_noun> [machen|einlegen|gebrauchen|vertragen]|pausenzeit|([ich] brauche|[es ist] zeit für) bewegung|<intend> [mir|uns] beine vertreten|{person} braucht (<pause_noun>|<stretch_noun>)|[ein] paar übungen [mit mir] machen|dehn[e] [dich] mit mir|bring mich in bewegung|(dehnen|strecken|bewegen) wir uns)"
    stop_stretch:
      say: [beende die Dehnpause, genug gedehnt]
      templates:
        - "((<end>|vergiss|genug [mit|vom|von]|[es] reicht [mir] mit|[<i_am>] (fertig|durch) mit|ende) <stretch>|[mit] <stretch> (<to_end>|aufhören|schluss machen|stopp|ende|reicht|reichen|<over>))"
        - "((brich|brech[e]) <stretch> ab|(mach[e]|schalt[e]) <stretch> aus|(hör[e]|hören wir|ich höre) (mit <stretch> auf|auf (mit <stretch>|[mich] zu dehnen))|aufhören mit <stretch>|<i_am> mit <stretch> (fertig|durch)|mach[e] schluss mit <stretch>)"
        - "([[ich] habe] [mich] (genug|fertig) (gedehnt|gestreckt|bewegt)|[ich] (will|mag|möchte|kann) [mich] nicht (mehr|weiter) <limber>|nicht mehr <limber>|keine <stretch> mehr|[ich] habe (keine lust mehr auf|genug (von|vom)) <stretch>|(beend[e]|stopp[e]) pause)"
    skip_cue:
      say: [nächste Übung, überspring diese Übung]
      templates:
        - "([weiter|geh[e] [weiter]|spring[e]|mach[e] [weiter]] [zur|zum|zu|mit] (nächste[n|r]|andere) (übung|dehnung|dehnübung|schritt|position) [weiter|weitermachen|springen|gehen]|überspring[e] [diese[n]] [übung|dehnung|schritt]|[diese[n]] [übung|dehnung|schritt] (überspringen|auslassen)|lass [diese] übung (aus|weg)|lass diese (aus|weg)|weiter zur nächsten)"
        - "(nächste[s]|skip[pen] [es|diese]|überspring[e] (es|sie)|<this_one> nicht|nicht <this_one>|<this_one> (kann|will|mag) ich nicht|[ich] (kann|will|mag) <this_one> nicht)"
    pause_stretch:
      say: [pausiere die Dehnpause]
      templates: ["((pausier[e]|unterbrich) <stretch>|<stretch> (pausieren|anhalten|unterbrechen)|halt[e] <stretch> an|[<set>] <stretch> auf pause)"]
    resume_stretch:
      say: [Dehnpause fortsetzen]
      templates: ["(<stretch> (fortsetzen|fortführen|weitermachen)|(setz[e]|führ[e]) <stretch> fort|([mach[e]] weiter mit|weitermachen mit|zurück (zur|zum)) <stretch>|[mach[e]] mit <stretch> weiter [machen]|weiter dehnen)"]
    avoid_exercise:
      say: [diese Übung nicht mehr]
      templates:
        - "([mach[e]|gib mir|zeig[e] mir] (<this_one> [künftig] (nicht|nie) (mehr|wieder)|(nicht|nie) (mehr|wieder) <this_one>|nicht <this_one> wieder) [machen]|[lass[e]] <this_one> (künftig|[für] immer) (aus|weg) [lassen])"
    start_rest:
      say: [ich bin krank, mir geht es nicht gut, ich bin erkältet, starte den Krankheitsmodus]
      suggest: starte den Erholungsmodus
      templates:
        - "(<i_am> [heute] [wohl|wieder|glaube ich]|heute bin ich|[ich] werde [wohl]) <ill> [geworden|zu hause|im bett [<room>]|<room>]"
        - "(<i_feel> [heute]|heute (fühle ich mich|geht es mir)) (nicht [so|ganz|besonders|so gut|so ganz|so besonders] (gut|wohl|fit)|nicht so (besonders|toll)|<ill>|[<mildly>] (schlapp|mies|matt))"
        - "(<i_have> [heute] [wohl] <mild_ailments> [bekommen]|[ich] habe mich [wohl] [<mildly>] (erkältet|verkühlt|angesteckt|krankgemeldet)|[ich] habe mir [wohl] (<mild_ailment>|was|etwas) (eingefangen|geholt)|[ich] (bekomme|kriege) [wohl] <mild_ailment>)"
        - "(mich hat (es|<mild_ailment>) [<mildly>] erwischt|es hat mich [<mildly>] erwischt|[ich] kränk(le|ele) [heute] [<mildly>]|[ich] brüte (was|etwas|<mild_ailment>) aus|mein hals kratzt [<mildly>]|meine nase läuft|[ich] liege (<ill>|mit <mild_ailment>) im bett|[ich] bleibe [heute] <ill> (zu hause|im bett|daheim)|[ich] melde mich [{today}] krank)"
        - "[<start>|[ich] (mache|nehme [mir]|brauche)|heute ist [ein]] [{today}] <sick_day> [<room>] <asked_length> [<room>] [<to_start>|an|ein|machen|einlegen]"
        - "(<set> <asked_length> [in|auf] <sick_day> [<room>] <asked_length> (an|ein)|<set> (in|auf) <sick_day> [für <duration>]|<start> <asked_length> <sick_day>|(in|auf) <sick_day> (wechseln|schalten|gehen))"
        - "[<start>] <sick_day> (in {person}[s] [schlaf]zimmer|im [schlaf|kinder]zimmer von {person}) [<to_start>]"
        - "<i_am> [heute] <ill> [und] (bleibe [heute] (zu hause|im bett|daheim)|[ich] (leg[e] mich hin|(geh[e]|leg[e] mich) [wieder] [zurück] (ins|zu) bett|ruhe mich aus|brauche ruhe))"
    renew_rest:
      say: [ich bin immer noch krank, ich bin noch erkältet]
      unless:
        - 'fiebrig'  # A fever that lasts is no mild statement
      templates:
        - "(<i_am> <still> (<ill>|nicht wieder (gesund|fit))|<i_feel> <still> (<ill>|nicht [so|ganz] (gut|wohl)|nicht besser))"
        - "<i_have> <still> [<mildly>|leichte[n|s]] (erkältung|schnupfen|husten|grippe|hals (schmerzen|weh)|corona|covid)"
    stop_rest:
      say: [mir geht es wieder besser, beende den Krankheitsmodus]
      suggest: beende den Erholungsmodus
      templates:
        - "(<i_feel> [heute]|heute (fühle ich mich|geht es mir)) ([wieder] <fully> besser|wieder <fully> (gut|fit|gesund|wohl|super|prima|bestens|normal)|<fully> gesund)"
        - "(<i_am> [heute] [wieder] <fully> (gesund|genesen|auskuriert)|[<i_am>] [heute] wieder <fully> (gesund|fit|topfit|auf (beinen|damm|höhe)|hergestellt)|[ich] habe mich [wieder] <fully> (erholt|auskuriert))"
        - "((<i_am>|[ich] fühle mich) nicht mehr (krank|erkältet)|[<my>] <mild_ailment> (ist|sind) [wieder] (weg|vorbei|überstanden|auskuriert)|<i_have> (kein[e|en] <mild_ailment> mehr|[<my>] <mild_ailment> überstanden))"
        - "(<end> <sick_day> [wieder]|<sick_day> [wieder] (<to_end>|<over>|ende|kann [wieder] (aus|weg))|<set> <sick_day> [wieder] (aus|ab)|heb[e] <sick_day> [wieder] auf|[ich] brauche <sick_day> nicht mehr)"
    extend_rest:
      say: [verlängere den Krankheitsmodus, verlängere den Krankheitsmodus um 3 Stunden, bis es mir besser geht]
      suggest: verlängere den Erholungsmodus
      templates:
        - "(verlänger[e] (<sick_day>|[<my>] erholung) [noch] [<longer>]|(<sick_day>|[<my>] erholung) [noch] [<longer>] verlängern|verlänger[e] <longer> <sick_day>)"
        - "([lass[e]] <sick_day> [soll] [noch] (<longer> [länger]|länger|weiter|weile|noch) (an|laufen|aktiv|weiterlaufen|eingeschaltet|bleiben) [lassen|bleiben]|noch <duration> <sick_day>|häng[e] [noch] <duration> an <sick_day> [an|dran])"
        - "([ich] brauche (noch [mehr|<duration>]|mehr|[noch] länger) (erholung|ruhe|<sick_day>)|<intend> mich [noch] (länger|noch <duration>) (ausruhen|erholen)|lass[e] (es|alles) {open_ended} [an])"
    move_rest:
      say: [ich ruhe mich im Schlafzimmer aus, verlege den Krankheitsmodus ins Schlafzimmer]
      templates:
        - "([ich] ruhe mich <room> aus|[ich] erhole mich <room>|[ich] lege mich <room> hin|<intend> mich <room> (ausruhen|erholen|hinlegen)|[ich] gehe zum ausruhen <room>)"
        - "((verleg[e]|verschieb[e]) (<sick_day>|[<my>] erholung) <room>|(<sick_day>|[<my>] erholung) <room> (verlegen|verschieben))"
    check_on_me:
      say: [schau später nach mir]
      templates:
        - "((schau[e]|sieh|guck[e]) <checks> nach mir|<checks> nach mir (schauen|sehen|gucken)|meld[e] dich <checks> bei mir|dich <checks> bei mir melden|pass auf mich auf|behalt[e] mich im auge|erkundig[e] dich <checks> nach (mir|meinem befinden))"
        - "((frag[e] [mich]|schau[e]|sieh|guck[e]|erkundig[e] dich|meld[e] dich|check[e]) <checks> [nach]|[mich] <checks> [nach](fragen|schauen|sehen)) (wie es mir geht|wie ich mich fühle|ob es mir [wieder] (besser|gut) geht|ob alles (okay|in ordnung) ist|nach meinem befinden)"
    stop_sips:
      say: [erinnere mich nicht mehr ans Trinken]
      templates:
        - "(erinner[e] (mich|{person}) nicht [mehr] <to_drink>|(hör[e] auf|aufhören) (mich|{person}) <to_drink> zu erinnern|[mich|{person}] nicht mehr <to_drink> erinnern)"
        - "(<end> <sips>|keine <sips> [mehr]|<sips> (<to_end>|aus)|<set> <sips> (aus|ab))"
    start_nap:
      say: [ich mache ein Nickerchen, ich gehe schlafen]
      unless:
        - '\b(nur|bloss|sehr|ganzen tag)\b'  # Someone who does nothing but sleep
      templates:
        - "(([ich] (mache|halte)|{person} (macht|hält)|[ich] brauche|[es ist] zeit für) [noch] <nap>|<intend> [noch] <nap> [zu] (machen|halten))"
        - "(([ich] (gehe|lege mich)|{person} (geht|legt sich)) [wieder] schlafen|<intend> [wieder|weiter] [runde] [zu] schlafen [gehen]|ich schlafe [runde|weiter]|{person} (schläft|ist [wieder] eingeschlafen))"
        - "(([ich] (geh[e]|leg[e] mich)|{person} (geht|legt sich)) [wieder] [zurück] (ins|zu) bett|([ich] leg[e] mich|{person} legt sich) [wieder] hin)"
    stop_nap:
      say: [ich bin wach]
      templates: ["(<i_am> [wieder] (wach|aufgewacht)|<i_have> ausgeschlafen|<nap> ist (vorbei|zu ende))"]
    medical_question:
      say: [was soll ich nehmen, kann ich Ibuprofen nehmen]
      unless:
        - '\b([5-9]|\d\d+|fünf|sechs|sieben|acht|neun|\w*zehn|elf|zwölf|\w+[zs]ig|hundert|alle|sämtliche) (\w+ )?(\w*tabletten|ibu\w*|paracetamol|aspirin)\b'  # Perhaps an overdose
      templates:
        - "(was|welche[s|n] <drug>|was für <drug>) <may_i> [am besten] [<for_it>] [am besten] [ein]nehmen [<for_it>]"
        - "(was <may_i> <for_it> (tun|machen|trinken)|(was|welche[s|r] <drug>) (hilft|helfen|wirkt|ist gut|empfiehlst du [mir]|nehme ich|nimmt man) [am besten] <for_it>|welche[s|r|n] <drug> (hilft|helfen|ist (am besten|besser)|empfiehlst du [mir]|brauche ich))"
        - "[wann|wie (oft|lange)] <may_i> [<for_it>] (<drugs>|was) [<for_it>] [ein]nehmen"
        - "(wie viel[e] [<drug>] <may_i> [<drug>] [am tag|pro tag|täglich] [ein]nehmen|wie (dosiere ich|dosiert man) <drug>|welche dosis <drug> [<may_i> nehmen|ist richtig])"
        - "((hilft|helfen|wirkt|brauche ich) <drugs> [besser] [<for_it>]|ist <drugs> (gut|besser|okay) [<for_it>]|was ist besser <drugs>|<may_i> zum arzt [gehen]|wie werde ich <ailment> [wieder] los|wie (senke|behandle) ich <ailment>|mir [ein] (<drug>|was <for_it>) [<for_it>] empfehlen)"
    clear_calendar:
      say: [leere meinen Kalender]
      templates:
        - "((leer[e]|lösch[e]|streich[e]|stornier[e]|verschieb[e]|cancel) [{today}] <calendar>|(sag[e]|räum[e]|mach[e]|halt[e]) [mir] [{today}] (<calendar>|meinen tag) [{today}|von heute] (ab|frei|leer)|sag[e] ({today} alles|alles {today}) ab|[{today}] <calendar> [{today}|von heute] (leeren|absagen|löschen|streichen|verschieben|freiräumen|freimachen|canceln)|({today} alles|alles {today}) absagen)"
    read_calendar:
      say: [lies meinen Kalender vor]
      # Questions about the calendar are Assist's, or an agent's.
      templates: ["(lies [mir] meinen kalender vor|meinen kalender vorlesen)"]
    start_quiet_hours:
      say: [starte die Ruhezeit, starte die Ruhezeit für 2 Stunden]
      suggest: starte die Ruhezeit
      templates: ["[<into>|[ich] (brauche|hätte)] <when> <quiet> <when> [wieder] [<switched>]"]
    stop_quiet_hours:
      say: [beende die Ruhezeit]
      templates: ["(<end> <quiet>|<quiet> [wieder] (<to_end>|<over>|ende|kann [wieder] (aus|weg|enden))|<set> <quiet> [wieder] (aus|ab)|heb[e] <quiet> [wieder] auf|(brich|brech[e]) <quiet> ab|[[ich] brauche] (keine <quiet>|<quiet> nicht) mehr)"]
    extend_quiet:
      say: [verlängere die Ruhezeit]
      templates:
        - "(verlänger[e] <quiet> [noch] [<longer>]|<quiet> [noch] [<longer>] verlängern|(mehr|längere) <quiet>)"
        - "[lass[e]] <quiet> [soll] ([noch] [<longer>] länger|noch [<longer>|weile]) (an|laufen|aktiv|weiterlaufen|dauern) [lassen|bleiben]"
    state_focus:
      say: [ich muss mich konzentrieren, starte den Fokusmodus]
      templates:
        - "(<intend> mich <when> [auf [<my>] {anything}] [zu] (konzentrieren|fokussieren)|[ich] (konzentriere|fokussiere) mich [auf [<my>] {anything}])"
        - "(([ich] arbeite|<i_am>) <when> [hoch|tief] (konzentriert|fokussiert) [am arbeiten|bei arbeit|an [<my>] {anything}]|<intend> <when> [hoch] (konzentriert|fokussiert|ungestört|in ruhe) [zu] arbeiten|(konzentriertes|fokussiertes) arbeiten|<i_am> [tief] in [<my>] arbeit (vertieft|versunken)|[ich] arbeite an wichtigem)"
        - "[<into>|<i_am> <when> [tief] (im|in)|[ich] (brauche|habe|mache|gehe in|stecke (im|in))] <when> <focus> <when> [<switched>|machen]"
    state_meeting:
      say: [ich bin in einer Besprechung, ich telefoniere für 45 Minuten]
      templates:
        - "([<i_am>|[ich] (sitze|stecke|hänge|befinde mich)] <when> (im|in|beim|bei)|[ich] (gehe|muss|springe) <when> (in|ins|zum|zur|zu)|<i_have> <when>|[ich] (halte|leite|führe|starte)) <meeting>"
        - "(<meeting> (beginnt|startet|läuft|fängt an|geht los|hat (angefangen|begonnen))|[ich] nehme an <meeting> teil|(beginnt|startet|läuft) <meeting>)"
        - "([ich] telefoniere [mit [<my>] {anything}]|<i_am> <when> am (telefon|telefonieren)|[ich] muss <when> telefonieren|ich präsentiere|<i_am> <when> (im|in) [<my>] termin)"
        - "([<into>] (meeting|besprechungs|konferenz) modus|<status> (meeting|besprechung)) <when> [<switched>]"
    state_study:
      say: [ich lerne gerade]
      templates:
        - "([ich] (lerne|büffle|büffel|pauke) <when> [<subject>] [<topic>]|(<intend>|[ich] (gehe|fange an)) <when> [<subject>|<topic>] [zu] (lernen|büffeln|pauken)|(<i_am>|[ich] sitze) <when> (am|beim) [<subject>] (lernen|büffeln|pauken) [<topic>]|ich studiere|[es ist] zeit (zum|fürs) lernen)"
        - "(([ich] mache|(<i_am>|[ich] sitze) (an|bei)) <when> [<my>] hausaufgaben|<intend> <when> [<my>] hausaufgaben machen|[ich] bereite mich (auf|für) [<my>] (prüfung[en]|klausur[en]|test|examen) vor)"
        - "([<into>|<i_have>] <when> <study>|<status> lernen) <when> [<switched>]"
    state_casual:
      say: [ich surfe nur ein bisschen]
      templates:
        - "[ich] (surfe|stöbere|stöber|browse|scrolle|daddle|daddel|zocke|chille|entspanne [mich]|gammle|trödle|klicke mich|vertreibe mir zeit) [locker|entspannt|gemütlich|privat|zum spaß] [(im|durchs) (netz|internet|web)|online|am (rechner|computer|pc)] [rum|herum|durch]"
        - "(<i_am> [locker|entspannt|privat] am (surfen|stöbern|browsen|daddeln|zocken|chillen|entspannen|rumsurfen)|(<i_am>|[ich] sitze) (privat|zum spaß) am (rechner|computer|pc)|[ich] (schaue|gucke) [ein paar] (videos|youtube)|[ich] mache nichts (wichtiges|ernstes|besonderes)|[ich] lasse es (locker|entspannt) angehen|[ich] arbeite (locker|entspannt|nebenbei))"
        - "([<into>] (freizeit|locker[en]|entspannt[en]|casual|chill) modus|<status> (locker|freizeit|entspannt)) <when> [<switched>]"
    state_normal:
      say: [ich arbeite normal, meine Besprechung ist vorbei]
      templates:
        - "([ich] arbeite [wieder] (normal|regulär|wie (immer|sonst|gewohnt|üblich)) [weiter]|ich arbeite [wieder|weiter]|[wieder] normal [weiter] arbeiten|[<i_am>] [wieder] (zurück (an|zur|bei)|bei) [normalen] arbeit|[[ich] mache] [wieder] normale arbeit|<i_am> [wieder] [normal] am arbeiten|(<i_am>|[ich] sitze) (wieder [zurück]|zurück) ((am|an meinem) (schreibtisch|arbeitsplatz)|(auf|in) arbeit))"
        - "([<into>] (normal[en|er] [arbeits] (modus|betrieb)|arbeitsmodus)|<status> normal) [<switched>]"
        - "((<meeting>|<focus>|<study>) (<over>|<to_end>)|[<i_am>] (fertig|durch) mit (<meeting>|<focus>|lernen|telefonieren|[<my>] hausaufgaben)|<i_am> mit (<meeting>|lernen|telefonieren) (fertig|durch)|<i_am> [wieder] [raus|zurück] aus <meeting> [raus|zurück]|<i_am> nicht mehr (im|in) (<meeting>|<focus>)|[ich] habe (aufgelegt|(fertig|genug) gelernt)|[ich] (lerne|telefoniere) nicht mehr)"
        - "(<end> (<focus>|<study>|(meeting|besprechungs|freizeit) modus)|<set> (<focus>|<study>|(meeting|besprechungs|freizeit) modus) [wieder] (aus|ab)|(meeting|besprechungs|freizeit) modus (<to_end>|aus))"
    state_auto:
      say: [stell meinen Arbeitsstatus auf automatisch]
      templates: ["(<status> (auto|automatisch|automatik) [<switched>]|setz[e] [<my>] arbeits(status|zustand) zurück|[<my>] arbeits(status|zustand) (zurücksetzen|automatisch erkennen)|erkenn[e] [<my>] arbeits(status|zustand) [wieder] automatisch|<end> [<my>] <pomodoro>|[<my>] <pomodoro> <to_end>|brich [<my>] <pomodoro> ab)"]
    pomodoro:
      say: [starte einen Pomodoro, starte einen Pomodoro für 50 Minuten]
      templates: ["[<start>|mach[e]|[es ist] zeit für] [<my>|noch [ein]|neue[n|r|s]|nächste[n|r|s]] [<duration>] <pomodoro> [(für|von|mit) <duration>] [<to_start>|machen]"]
    set_profile:
      say: [wechsle zum Profil Sanft]
      suggest:
        balanced: wechsle zum Profil Ausgewogen
        focus: wechsle zum Profil Fokus
        study: wechsle zum Profil Lernen
        gentle: wechsle zum Profil Sanft
        custom: wechsle zum Profil Benutzerdefiniert
      templates:
        - "[<into>|aufs|ins|<set> (aufs|ins)|nimm|nutz[e]|benutz[e]|verwend[e]|wähl[e]|[ich] hätte] [<my>] ({profile} [erinnerungs] profil|[erinnerungs] profil {profile}) [<switched>|nehmen|verwenden|benutzen|[aus]wählen|einstellen|haben]"
        - "([<set>] ([<my>] [erinnerungs] profil|<reminders>) [wieder|zurück] (auf|zu) {profile} [<switched>|ändern]|mach[e] <reminders> {profile}|[<start>|[ich] hätte] {mild:profile} [re] erinnerungen|<remind> {mild:profile} [r])"
        - "(<into> {mild:profile} [modus]|{mild:profile} [r] modus) [<switched>]"
    pause_reminders:
      say: [pausiere die Erinnerungen für 30 Minuten, pausiere die Erinnerungen]
      suggest: pausiere die Erinnerungen
      unless:
        - '^habe? ich (?!schon|bereits)'  # A question
      templates:
        - "(pausier[e]|stopp[e]|deaktivier[e]|unterbrich|beend[e]|schluss mit|genug [mit]|pause (für|von|bei)|hör[e] <when> auf mit) <when> <reminders>"
        - "<reminders> <when> ([zu] (pausieren|stoppen|deaktivieren|unterbrechen|beenden)|(aus|ab|stumm) [zu] (schalten|stellen|machen|setzen)|anhalten|weglassen|(ruhen|sein) lassen|aus|stumm|stopp|pause|auf pause [stellen|setzen])"
        - "((<set>|lass[e]) <when> <reminders> <when> (aus|ab|weg|stumm|ruhen|sein|auf (pause|stumm))|halt[e] <reminders> <when> an|hör[e] <when> mit <reminders> <when> auf|mit <reminders> <when> aufhören)"
        - "([[ich] (will|möchte|brauche) [ich]|schick[e] mir|gib mir] <when> (keine|ohne) <reminders> [mehr] [schicken|bekommen|haben]|[ich] brauche <when> <reminders> <when> nicht [mehr]|(verschon[e] mich|lass mich) <when> mit <reminders> <when> [in ruhe])"
        - "((<remind>|du (brauchst|musst) mich) <when> nicht [mehr] <when> [<to_move>] [[zu] erinnern]|[mich] <when> nicht [mehr] [<to_move>] erinnern|<intend> [ich] <when> nicht [mehr] [<to_move>] erinnert werden|hör[e] <when> auf mich [<to_move>] zu erinnern|nerv[e] mich <when> nicht [mehr] (<to_move>|mit <reminders>))"
    resume_reminders:
      say: [Erinnerungen fortsetzen]
      templates:
        - "((<start>|reaktivier[e]|[mach[e]] weiter mit) [wieder] <reminders>|<reminders> [wieder] (<to_start>|fortsetzen|fortführen|reaktivieren|aufnehmen|weiterlaufen [lassen]|laufen lassen|an|ein|weiter)|mit <reminders> [wieder] (weitermachen|anfangen))"
        - "((<set>|führ[e]|nimm|lass[e]) [wieder] <reminders> [wieder] (an|ein|fort|wieder auf|[weiter] laufen|zu)|(mach[e]|fang[e]) [wieder] mit <reminders> [wieder] (weiter|an)|<reminders> (können|dürfen|sollen) [wieder] (an|kommen|losgehen|starten|[weiter] (laufen|gehen)))"
        - "(mich (wieder [<to_move>]|<to_move> wieder) erinnern|<remind> wieder [regelmäßig] [<to_move>]|wieder [<to_move>] erinnert werden|([ich] (will|möchte|brauche|hätte)|schick[e] mir|gib mir) (wieder <reminders>|<reminders> (wieder|zurück)) [haben|bekommen]|wieder <reminders> schicken|(beend[e] erinnerungspause|erinnerungspause beenden))"
    day_off:
      say: [heute keine Erinnerungen, heute habe ich frei]
      unless:
        - '^habe? ich (?!schon|bereits)'  # A question
      templates:
        - "(([ich] (habe|mache|nehme [mir]) {today}|heute (habe|mache|nehme) ich [mir]|{today}) (frei|urlaub|feierabend)|([ich] (habe|mache) heute|heute ist) [mein[en]|ein] freie(r|n) tag|freier tag|[ich] nehme mir tag frei|([ich] arbeite heute|heute arbeite ich) nicht [mehr]|[ich] (mache|habe) feierabend|<i_am> {today} (fertig|durch) mit arbeit|<i_am> heute im urlaub)"
    snooze:
      say: [verschiebe die Erinnerung, erinnere mich in 15 Minuten noch mal]
      templates:
        - "((verschieb[e]|snooze|schlummer[e]|verzöger[e]) (<reminders>|pause) [um <duration>|auf später]|(<reminders>|pause) [[um|für] <duration>|auf später|<until>] [nach hinten] (verschieben|aufschieben|schlummern [lassen]|snoozen|zurückstellen)|schieb[e] (<reminders>|pause) [[um] <duration>] (auf|nach hinten)|<reminders> (später|auf später))"
        - "(<remind> (<soon> wieder|wieder <soon>|später|um <time> wieder) [<to_move>|dran]|<remind> in <duration> (ans (aufstehen|dehnen)|an pause)|[mich] (<soon> wieder|wieder <soon>|später) [<to_move>] erinnern|(frag[e] [mich]|meld[e] dich|sag[e] [mir|es mir]) (<soon> wieder|wieder <soon>) [nach|bescheid]|<soon> wieder fragen)"
    log_break:
      say: [ich habe gerade Pause gemacht]
      templates:
        - "([[ich] habe|{person} hat|habe ich] [vorhin|vor <duration>] (<pause_noun>|<stretch_noun>|[kurzen|kleinen] spaziergang) (gemacht|gehabt|eingelegt|hinter mir)|[ich] hatte [vorhin] <pause_noun>|<pause_noun> (<over>|genommen))"
        - "([ich] war [vorhin] [<duration>] (spazieren|draußen|an frischen luft|in pause|auf beinen|(kaffee|wasser) holen|weg vom (schreibtisch|platz))|[<i_am>|[ich] komme] [wieder] (zurück (aus|von|vom) (<pause_noun>|spaziergang)|(aus|von|vom) (<pause_noun>|spaziergang) [zurück]))"
        - "([ich] (bin|war) [vorhin] [<duration>] (aufgestanden|[ein paar schritte|runde] ([he]rumgelaufen|gelaufen|spazieren gegangen)|(ein paar schritte|runde) gegangen) [und [he]rumgelaufen|und habe mich (bewegt|gedehnt|gestreckt)]|[ich] habe (mich [vorhin] (bewegt|gedehnt|gestreckt)|gedehnt|mir beine vertreten|[mir] (kaffee|tee|wasser) geholt|runde gedreht|pausiert))"
        - "((trag[e]|notier[e]|vermerk[e]|erfass[e]|zähl[e]|speicher[e]|protokollier[e]|logg[e]) [mir] [als] <pause_noun> [ein]|[als] <pause_noun> (eintragen|notieren|vermerken|erfassen|zählen|speichern|protokollieren)|setz[e] [<my>] sitz(zeit|zähler) zurück|[<my>] sitz(zeit|zähler) zurücksetzen)"
    sitting_time:
      say: [wie lange sitze ich schon]
      templates:
        - "[sag[e] mir|mir sagen|weißt du|wissen] (wie lang[e]|wie viele (minuten|stunden)|wie viel zeit|seit wann) ((sitz[e] ich|hocke ich|sitzt {person}|arbeite ich) <here>|bin ich [hier] (am (schreibtisch|platz|sitzen|rechner)|gesessen|nicht [mehr] aufgestanden)|habe ich (<here> gesessen|keine pause [mehr] gemacht|mich nicht [mehr] bewegt)|ich <here> (sitze|gesessen habe))"
        - "[sag[e] mir|mir sagen|weißt du] (wie lang[e] (ist|liegt) <last_break> (her|zurück)|wie lang[e] ist es her (seit <last_break>|dass ich (aufgestanden bin|pause gemacht habe))|wann (war|hatte ich) <last_break>|wann <last_break> war|wann (habe ich (zuletzt|letzte[s]) pause gemacht|bin ich (zuletzt|letzte[s]) aufgestanden|habe ich mich (hingesetzt|zuletzt bewegt))|wie viel zeit ist seit <last_break> vergangen|sitze ich (zu lange|lange))"
        - "[sag[e] mir|zeig[e] mir|nenn[e] mir|mir|(wie [lang[e]|hoch]|was) ist] [<my>] [aktuelle|bisherige] sitz(zeit|dauer) [sagen|an]"
    later:
      say: [später, noch fünf Minuten]
      templates:
        - "(noch nicht|[<i_am>] noch nicht (bereit|so weit|soweit|fertig)|[ja] <soon>|<remind> <soon>|(frag[e] [mich]|meld[e] dich|komm) <soon>|schlummern|snooze|verschieben|verschieb[e] es|passt nicht|[ich] mache [ich|es] später)"
        - "([gib mir|[ich] brauche] noch <duration>|gib mir <duration>|<duration> (noch|später|mehr))"
    stop:
      say: [stopp]
      templates: ["(stopp [stopp]|stoppen|aufhören|hör[e] [damit] auf [damit])"]
    enough:
      say: [genug]
      templates:
        - "([ist|[ich] habe] genug [davon]|[es|mir] (reicht|genügt) [es|mir]|schluss [damit]|war es|halt [an]|anhalten|abbrechen|abbruch|brich ab|beenden|ende|lass [es] gut sein|[ich] (kann|mag|will) nicht mehr)"
        - "(au|aua|autsch|[es|<this_one>|[<my>] <limb>] ((tut|tun) [mir] weh|schmerzt)|([mir] (tut|tun) [mir]|[es|<this_one>] tut [mir] (im|in|am)) [<my>] <limb> weh|ist [mir] zu (viel|anstrengend))"
    done:
      say: [fertig, erledigt]
      templates: ["([<i_am>|bin ich] fertig|[ist|[ich] habe [es]|habe ich] (erledigt|gemacht|geschafft)|habe ich)"]
    hold_on:
      say: [warte mal]
      templates: ["(wart[e] [moment|augenblick|sekunde]|[kleinen|kurzen] (moment|momentchen|augenblick) [noch|warten]|sekunde|pause|pausier(e|en))"]
    carry_on:
      say: ["weiter geht's"]
      templates: ["(weiter [geht es|machen]|fortsetzen|fortfahren|mach[e] weiter|ich bin (zurück|wieder da)|machen wir weiter|[es] kann weitergehen|[<i_am>|bin ich] (bereit|so weit|soweit|startklar))"]
    repeat_cue:
      say: [sag das noch mal, wie bitte]
      unless:
        # "Bitte" is passed over, and "noch mal" is heard as "wieder".
        - '\bwie\b(?! (bitte|war))|^(schon )?wieder$|\b(danke?|hallo) (noch|wieder)'
      templates: ["([sag[e] [es]] wieder [sagen]|wiederhol[e] [es|ansage|<this_one>]|[ansage|<this_one>] wiederholen|wie [war]|was war|was hast du gesagt|([ich] habe [es|dich]|habe ich) nicht (verstanden|gehört))"]
    lift:
      say: [mach das rückgängig]
      templates: ["([mach[e] [es]] rückgängig [machen]|heb[e] [es] [wieder] auf)"]
    fine:
      say: [mir geht es gut]
      templates: ["(<i_feel> (gut|prima|bestens|wohl|fit)|<i_am> fit)"]
    accept:
      say: [ja, gerne, gern]
      templates: ["(ja [klar]|jawohl|jo|jep|jup|[alles] klar|okay|sicher|natürlich|in ordnung|na gut|einverstanden|warum nicht|von mir aus|meinetwegen|auf jeden fall|gute idee|klingt gut|machen wir|[leg[e]] los|(los|auf) geht es|[es] kann losgehen|[ja] lies [sie|ihn] vor)"]
    decline:
      say: [nein]
      templates: ["(nein|nee|nö|nicht nötig|kein bedarf|[[ich] habe] keine (lust|zeit))"]
    dismiss_reminder:
      say: [diesmal nicht]
      unless:
        # What makes "nicht" an answer is mostly a word that is passed over.
        - '^(?!.*\b(diesmal|dieses mal|lieber|eher|leider|gerade|schon wieder)\b).*\bnicht\b'
      templates: ["([diesmal|dieses] nicht|nicht (diesmal|dieses)|ich (passe|verzichte)|[ein] andermal)"]
  # A `{duration}` is always in the accusative. A `{time}` may begin with its day, so it never follows "um".
  replies:
    okay: In Ordnung.
    already_stretching: [Es läuft schon eine Dehnpause., Läuft schon.]
    not_stretching: [Es läuft gerade keine Dehnpause., Es läuft keine.]
    not_resting: [Der Erholungsmodus ist nicht an., Da ist nichts zu ändern.]
    skip_cue: In Ordnung.
    pause_stretch: ["Angehalten. Wenn du so weit bist, sag: Dehnpause fortsetzen.", Angehalten.]
    avoid_exercise: [In Ordnung. Diese Übung lasse ich ab jetzt aus., In Ordnung.]
    not_an_exercise: Das ist eine deiner eigenen Übungen, ich kann sie nur überspringen.
    nothing_left: Ohne die Übungen, die du auslässt, bleibt keine übrig.
    own_cues_and_shape: Eine eigene Dehnpause behält ihre Übungen und ihre Länge.
    bad_stretch_duration: Eine Dehnpause kann zwischen einer und 15 Minuten dauern.
    no_end_to_remind_at: Für eine Erinnerung am Ende sag bitte, wie lange es dauert.
    fine: "Schön zu hören. Wenn du so weit bist, sag: {sentence}."
    already_longest: Länger geht es nicht.
    extend_rest_for: "Es bleibt {duration} länger ruhig."
    rest_open_ended: Es bleibt ruhig, bis du es beendest.
    rest_in: "{area}, alles klar. Ruh dich aus."
    rest_in_open_ended: "{area}, alles klar. Es bleibt ruhig, bis du es beendest."
    check_on_me: "Ich frage nach dir. Geplant ist das für {time}."
    stop_sips: [In Ordnung. Diesmal erinnere ich nicht mehr ans Trinken., In Ordnung.]
    no_check_in: Vor dem Ende der Ruhezeit kann ich nicht mehr nach dir fragen.
    medical_question: Ich kann keinen medizinischen Rat geben. Frag bitte in einer Arztpraxis nach.
    clear_calendar: Soll ich dir deinen Kalender vorlesen, damit du Termine absagen kannst?
    no_calendar: In Respite ist für dich kein Kalender eingerichtet.
    calendar_failed: Ich konnte deinen Kalender nicht lesen.
    calendar_empty: Heute steht nichts mehr in deinem Kalender.
    calendar: "Heute noch: {events}."
    calendar_partial: "Heute noch: {events}. Ich konnte nicht alle Kalender lesen."
    event: "{title}, {time}"
    event_now: "{title}, jetzt"
    event_all_day: "{title}, ganztägig"
    stop_quiet_hours: Die Ruhezeit ist aus.
    quiet_for: "Ruhezeit für {duration}."
    quiet_until: "Ruhezeit bis {time}."
    lasting_for: "Das gilt für {duration}."
    lasting_until: "Das gilt bis {time}."
    state_focus: ["In Ordnung. Weniger Erinnerungen, solange du dich konzentrierst.", In Ordnung.]
    state_meeting: [In Ordnung. Die Erinnerungen warten., In Ordnung.]
    state_study: [In Ordnung. Die Erinnerungen sind aufs Lernen eingestellt., In Ordnung.]
    state_casual: [In Ordnung. Die Erinnerungen bleiben sanft., In Ordnung.]
    state_normal: [In Ordnung. Wieder die üblichen Erinnerungen., In Ordnung.]
    state_auto: [In Ordnung. Ich richte mich nach deinen Sensoren., In Ordnung.]
    set_profile: ["Jetzt gilt das Profil {profile}.", In Ordnung.]
    pause_reminders: ["Die Erinnerungen sind pausiert, bis du sie fortsetzt.", Pausiert.]
    pause_reminders_for: ["Die Erinnerungen sind für {duration} pausiert.", "Für {duration} pausiert."]
    pause_reminders_until: ["Die Erinnerungen sind bis {time} pausiert.", "Bis {time} pausiert."]
    resume_reminders: [Die Erinnerungen sind wieder an., In Ordnung.]
    day_off: [Heute kommen keine Erinnerungen mehr., In Ordnung.]
    snooze_for: "Ich warte {duration} und erinnere dich dann."
    snooze_until: "Ich warte bis {time} und erinnere dich dann."
    no_reminder_for: "Für mindestens {duration} kommt keine Erinnerung."
    no_reminder_until: "Bis {time} kommt keine Erinnerung."
    snooze_while_off: "Die Erinnerungen sind gerade aus, es kommt also keine. Du kannst sagen: Erinnerungen fortsetzen."
    snooze_while_quiet: In der Ruhezeit kommen keine Erinnerungen.
    snooze_off_hours: Außerhalb der Arbeitszeit kommen keine Erinnerungen.
    log_break: [Notiert. Ich zähle von vorn., Notiert.]
    sitting_time: ["Du sitzt jetzt {duration} lang.", "Bisher {duration}."]
    assumed_time: ["Ich sehe deinen Platz nicht. Ich habe bisher {duration} gezählt.", "{duration} gezählt."]
    just_sat_down: [Du sitzt seit weniger als einer Minute., Unter einer Minute.]
    not_sitting: [Ich zähle gerade keine Sitzzeit., Ich zähle gerade nicht.]
    who: "Für wen ist das? Sag deinen Namen dazu, etwa so: {sentence}."
    who_by_name: Für wen ist das? Nenn bitte den Namen.
    timed: "{sentence} für {duration}"
    ended: "{sentence} bis {time}"
    untimed: "{sentence} bis auf Weiteres"
    placed: "{sentence} im Bereich {area}"
    named: "hier ist {name}, {sentence}"
    unknown_person: Ich kenne niemanden mit diesem Namen.
    unknown_routine: Du hast keine Dehnpause mit diesem Namen.
    unknown_area: "Ich kenne keinen Bereich namens {area}."
    unclear_area: "Mehrere Bereiche heißen {area}. Nimm einen Namen, den nur einer hat."
    two_lengths: Es kann eine feste Zeit dauern oder bis du es beendest, aber nicht beides.
    not_allowed: "Das darfst du für {name} nicht tun."
    bad_duration: "Diese Dauer geht nicht. Es geht höchstens für {duration}."
    nobody: Ich kann nicht erkennen, für wen das ist.
  words:
    profiles: {balanced: Ausgewogen, focus: Fokus, study: Lernen, gentle: Sanft, custom: Benutzerdefiniert}
    # One is spelled out, since a voice would read "1 Stunde" as "eins Stunde".
    days: [einen Tag, "{count} Tage"]
    hours: [eine Stunde, "{count} Stunden"]
    minutes: [eine Minute, "{count} Minuten"]
    seconds: [eine Sekunde, "{count} Sekunden"]
    between_units: " und "
    between_events: "; "
    days_ahead: ["{time}", "morgen {time}", "{weekday} {time}"]
    weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
    time: "{hour}:{minute:02} Uhr"
    time_on_the_hour: "{hour} Uhr"
