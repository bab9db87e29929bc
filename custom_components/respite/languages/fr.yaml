# What Respite says and shows in French. en.yaml explains the keys.
#
# Lines say "vous", and none depends on the listener's gender.

name: Français
seconds_per_character: 0.075
work_rooms: bureau|atelier|[ée]tude|travail
bedrooms: chambre
# Transcribers drop accents, and write "arrêté" for "arrête".
same_letters:
  - àâçéèêëîïôùû
  - aaceeeeiiouu

lines:
  opening_standing: Cinq minutes debout. On y va ?
  opening_seated: Cinq minutes d'étirements sur votre siège. On y va ?
  opening_quick: Deux minutes d'étirements. On y va ?
  opening_mixed: "{minutes} minutes d'étirements. On y va ?"
  opening_mixed_one: Une minute d'étirements. On y va ?
  opening_mixed_seconds: "{seconds} secondes d'étirements. On y va ?"
  opening_mixed_and_seconds: "{minutes} minutes et {seconds} secondes d'étirements. On y va ?"
  opening_custom: Place à vos étirements. On y va ?
  stretch_finished: Vous pouvez reprendre.
  stretch_stopped: D'accord.
  stretch_title: Pause étirements
  stretch_step: "{title} · {number} sur {count} · {seconds} s"
  stretch_paused: Étirements · en pause
  nothing_left: Il ne reste aucun exercice, une fois retirés ceux que vous évitez.
  stretch_spares_media: L'enceinte reste muette, car parler lui ferait perdre sa lecture en cours.
  reminder_title: L'heure de la pause
  reminder_question: On s'étire maintenant ?
  test_line: Ici Respite. Vos rappels auront cette voix.
  nudge_title: Petite suggestion
  announcement_title: Annonce
  sip_title: Un petit mot
  reminder_channel_title: Rappels Respite
  stretch_channel_title: Étirements Respite
  urgent_channel_title: Annonces urgentes Respite
  silent_channel_title: Notifications silencieuses Respite
  button_stretch: M'étirer
  button_snooze: Dans 10 min
  button_done: C'est fait
  button_skip: Passer
  button_stop: Arrêter
  button_pause: Pause
  button_resume: Reprendre
  button_yes: Oui
  button_more: Encore du repos
  rest_started: Entendu. Reposez-vous.
  rest_stopped: D'accord. Retour à la normale.
  sip: Buvez une gorgée d'eau.
  check_in: Comment vous sentez-vous ?
  sip_for: "Proposez un peu d'eau à {name}."
  check_in_for: "Allez voir comment va {name}."
  back_question: Êtes-vous de retour au bureau aujourd'hui ?
  # Anyone in the home can read the recap, so it never says why it is quiet.
  recap_title: Moment de calme
  recap_lights_one: "{count} lumière tamisée à {percent} %."
  recap_lights_other: "{count} lumières tamisées à {percent} %."
  recap_players_one: "Volume baissé sur {count} lecteur."
  recap_players_other: "Volume baissé sur {count} lecteurs."
  recap_cap: "Volume limité à {percent} %."
  recap_speech_rate: Débit de la voix un peu ralenti.
  recap_quiet: "Heures calmes jusqu'à {time}."
  recap_quiet_open_ended: Heures calmes jusqu'à ce que vous y mettiez fin.
  recap_next_sip: "Prochain rappel pour boire à {time}."
  recap_missed_sip: "{time} : buvez une gorgée d'eau."

cues:
  neck: Faites rouler doucement la tête, puis les épaules, sur quatre respirations lentes.
  reach: Tendez les bras vers le ciel et penchez-vous de chaque côté, sur deux respirations.
  hips: Les mains sur les hanches, dessinez des cercles lents pendant cinq respirations.
  legs: Avancez un talon et étirez doucement l'arrière de la jambe, trois respirations par côté.
  chest: Ramenez les épaules en arrière et ouvrez la poitrine, sur trois grandes respirations.
  walk: Marchez dans la pièce en secouant bras et jambes, pendant six respirations tranquilles.
  breath: Prenez une dernière grande respiration, puis regagnez votre bureau.
  seated_neck: Relâchez les épaules et inclinez la tête de chaque côté, sur trois respirations.
  seated_reach: Montez un bras aussi haut que c'est agréable, trois respirations par côté.
  seated_twist: Tournez doucement le buste de chaque côté, sur trois respirations.
  seated_ankles: Faites tourner les chevilles si possible, ou détendez-vous, pendant cinq respirations.
  seated_chest: Reculez les coudes et laissez la poitrine s'ouvrir, sur quatre grandes respirations.
  seated_hands: Écartez les doigts et tournez lentement les poignets, pendant cinq respirations.
  seated_breath: Posez les mains, et prenez une dernière grande respiration.
  far_look: Posez le regard sur un point lointain, pendant quatre respirations lentes.
  slow_blink: Fermez doucement les yeux puis rouvrez-les, au rythme de quatre respirations.
  covered_eyes: Couvrez vos yeux fermés du creux des mains, sans appuyer, pendant quatre respirations.
  side_glance: La tête immobile, regardez lentement à gauche puis à droite, sur quatre respirations.
  near_and_far: Levez un pouce, regardez-le, puis regardez au-delà, sur quatre respirations.
  head_turn: Tournez la tête pour regarder par-dessus l'épaule, trois respirations par côté.
  chin_tuck: Regardez droit devant et reculez doucement le menton, sur trois respirations.
  chin_drop: Baissez le menton vers la poitrine et restez ainsi, pendant trois respirations calmes.
  shrug: Haussez les épaules en inspirant, puis relâchez-les, sur quatre respirations.
  elbow_circles: Les doigts sur les épaules, tournez lentement les coudes, pendant cinq respirations.
  arm_across: Passez un bras devant la poitrine et tenez-le sans forcer, trois respirations par côté.
  wall_lean: Debout, les paumes au mur, approchez-vous puis repoussez-le, sur cinq respirations.
  round_and_lift: Les mains sur les genoux, arrondissez le dos puis redressez-le, sur cinq respirations.
  forward_reach: Joignez les mains et tendez-les loin devant vous, pendant quatre respirations.
  side_lean: Tenez le siège d'une main et penchez-vous un peu vers elle, deux respirations par côté.
  back_arch: Debout, les mains au bas du dos, penchez-vous un peu en arrière, sur trois respirations.
  fingers_up: Bras tendu, doigts levés, ramenez-les doucement vers vous, trois respirations par côté.
  fingers_down: Tendez un bras et guidez doucement la main vers le bas, trois respirations par côté.
  soft_fists: Fermez les poings sans serrer, puis ouvrez grand les mains, sur quatre respirations.
  palms_together: Joignez les paumes devant la poitrine et baissez-les un peu, sur quatre respirations.
  knee_lift: Sur votre siège, soulevez un genou puis l'autre si possible, sur cinq respirations.
  pelvic_rock: Sur votre siège, basculez doucement le bassin d'avant en arrière, sur cinq respirations.
  step_back: Debout, reculez un pied et avancez doucement le bassin, trois respirations par côté.
  side_lift: Debout, une main sur le bureau, écartez un peu une jambe, trois respirations par côté.
  knee_straighten: Sur votre siège, dépliez un genou si possible, trois respirations par côté.
  heel_rock: Sur votre siège, soulevez puis reposez les talons si possible, sur quatre respirations.
  heel_raise: Debout, tenez le bureau, montez sur les pointes et redescendez, sur quatre respirations.
  calf_press: Debout face à un mur, reculez un talon et pressez-le au sol, trois respirations par côté.

# `{minutes}` may be 1, so no noun agrees with it.
reminders:
  minimal:
    - C'est l'heure de la pause.
    - Une petite pause.
    - Le temps de souffler.
    - Étirez-vous un peu.
    - Un instant loin de l'écran.
    - Un temps d'arrêt.
    - Une pause, quand vous voulez.
    - Relâchez les épaules.
    - Regardez ailleurs un instant.
    - Changez de position.
    - Respirez un peu.
    - Lâchez le clavier.
    - Un peu de mouvement.
    - text: Un moment debout.
      seated: Un moment pour s'étirer.
    - text: Quelques pas.
      seated: Un autre décor.
    - text: Dépliez les jambes.
      seated: Dépliez les bras.

  friendly:
    - Et si vous souffliez un peu ?
    - Allez au bout de votre idée, puis prenez un moment pour vous.
    - Quelques minutes loin du bureau, cela vous dit ?
    - Le travail vous attendra. Prenez le temps de respirer.
    - Quand vous aurez fini ce passage, étirez-vous un peu.
    - Rien ne presse. Faites une pause quand cela vous arrange.
    - Envie de boire quelque chose ? C'est peut-être l'occasion.
    - Je vous propose de bouger un peu.
    - Vous pouvez laisser tout cela de côté un instant.
    - On s'interrompt quelques minutes ?
    - Et si vous regardiez le temps qu'il fait ?
    - Les minutes qui viennent sont à vous, si vous le voulez.
    - Notez où vous en êtes. Vous y reviendrez après la pause.
    - text: Que diriez-vous de vous lever un moment ?
      seated: Que diriez-vous de vous détendre un moment ?
    - text: Une petite promenade serait peut-être agréable.
      seated: Un autre paysage serait peut-être agréable.
    - text: N'hésitez pas à aller vous dégourdir les jambes.
      seated: N'hésitez pas à vous adosser et à étirer les bras.

  action:
    - Roulez lentement les épaules vers l'arrière, le temps de trois respirations.
    - Tendez les mains vers le plafond, puis laissez-les redescendre.
    - Cherchez le point le plus lointain, et gardez-y les yeux un instant.
    - Allez remplir votre verre.
    - Pivotez doucement vers la gauche, puis vers la droite.
    - Posez ce que vous tenez et secouez les mains.
    - Approchez une oreille de l'épaule, puis changez de côté.
    - Ouvrez grand les bras et inspirez lentement.
    - Choisissez un objet sur le bureau et remettez-le à sa place.
    - Croisez les doigts et poussez les paumes devant vous.
    - text: Levez-vous et prenez trois respirations lentes.
      seated: Allongez le dos et prenez trois respirations lentes.
    - text: Marchez jusqu'à la fenêtre et regardez dehors.
      seated: Tournez-vous vers la fenêtre et regardez dehors.
    - text: Faites quelques pas dans la pièce, sans hâte.
      seated: Tracez quelques cercles avec les bras, sans hâte.
    - text: Mettez-vous debout et balancez-vous d'un côté à l'autre.
      seated: Balancez doucement le buste d'un côté à l'autre.
    - text: Montez sur la pointe des pieds, puis redescendez lentement.
      seated: Haussez les épaules, puis laissez-les redescendre lentement.
    - text: Allez marcher un peu dans une autre pièce.
      seated: Passez quelques minutes à l'écart de votre travail.

  cute:
    - À votre place, un chat s'étirerait de tout son long.
    - Votre clavier réclame une petite sieste.
    - La fenêtre vous a gardé une vue.
    - Votre tasse rêve d'un voyage à la cuisine.
    - Faites le tournesol, et tournez-vous vers la lumière.
    - Je garde le bureau. La pause est à vous.
    - Même la souris aimerait rentrer un peu dans son trou.
    - Vos épaules voudraient faire un tour de manège.
    - Un paresseux vient de changer de branche. C'est peut-être un signe.
    - Étirez-vous comme une pieuvre. Deux bras suffiront.
    - Quelque part, une loutre fait la planche. À votre tour de flotter un peu.
    - C'est l'entracte. La suite de la pièce attendra.
    - Un nuage passe peut-être, sans personne pour l'admirer.
    - text: C'est l'heure de la marche du manchot.
      seated: C'est l'heure de battre des ailes comme un manchot.
    - text: Debout comme une marmotte, inspectez les alentours.
      seated: À la façon d'une chouette, inspectez les alentours.
    - text: Vos pantoufles espèrent une promenade.
      seated: Vos doigts espèrent un air de piano imaginaire.

  informative:
    - "Vous en êtes à la minute {minutes}."
    - "Minutes passées au bureau : {minutes}."
    - "Voici la minute {minutes} sans pause."
    - "Le compteur est à la minute {minutes}. Une pause le remet à zéro."
    - "Minute {minutes}, au cas où vous vous poseriez la question."
    - "Petit repère : minute {minutes} au bureau."
    - Cela fait un moment que vous êtes au même endroit.
    - "La minute {minutes} vient de passer. Une pause est possible."
    - "Votre temps au bureau, en minutes : {minutes}. Des étirements pourraient le conclure."
    - "Nous en sommes à la minute {minutes}. Je peux vous guider pour quelques étirements."
    - "Minutes écoulées depuis votre installation : {minutes}."
    - Une pause est prévue à peu près maintenant.
    - Le compteur tourne jusqu'à la prochaine pause.
    - Même courte, une pause peut compter.
    - text: "Minute {minutes} sur votre siège. Vous pourriez vous lever un peu."
      seated: "Minute {minutes} à la même place. Vous pourriez changer de position."
    - text: "Le compteur affiche la minute {minutes}. Vous pourriez aller marcher."
      seated: "Le compteur affiche la minute {minutes}. Des étirements guidés le remettraient à zéro."

  firm:
    - Cela fait longtemps. Faites une pause maintenant, s'il vous plaît.
    - Arrêtez-vous ici et bougez quelques minutes, s'il vous plaît.
    - Le moment est venu de faire une vraie pause.
    - Enregistrez votre travail, et laissez-le quelques minutes.
    - "C'est la minute {minutes} au bureau. Prenez le temps d'une pause."
    - Avant de passer à la suite, faites une pause.
    - Restez-en là pour l'instant. Il est temps de vous étirer.
    - text: Levez-vous et bougez maintenant, s'il vous plaît.
      seated: Changez de position et étirez-vous maintenant, s'il vous plaît.
    - text: Vous êtes sur votre siège depuis longtemps. Il est temps de vous lever.
      seated: Vous êtes à la même place depuis longtemps. Il est temps de bouger.
    - text: Posez tout pour le moment, et allez marcher un peu.
      seated: Posez tout pour le moment, et déliez vos épaules.

  before_meeting:
    - Vous avez bientôt une réunion. C'est un bon créneau pour une pause.
    - Il reste un peu de temps avant votre réunion, de quoi vous étirer.
    - Une réunion approche. Vous pourriez d'abord remplir votre verre.
    - text: Votre réunion commence bientôt. Levez-vous un instant d'ici là.
      seated: Votre réunion commence bientôt. Roulez les épaules d'ici là.
    - text: Quelques pas avant votre réunion ?
      seated: Quelques respirations lentes avant votre réunion ?

  after_meeting:
    - La réunion est finie. Prenez quelques minutes pour vous.
    - Fin de la réunion. Étirez-vous avant d'enchaîner.
    - Le compte rendu peut attendre la fin de la pause.
    - text: La réunion terminée, c'est un bon moment pour vous lever.
      seated: La réunion terminée, c'est un bon moment pour bouger un peu.
    - text: Après cette réunion, peut-être une promenade tranquille.
      seated: Après cette réunion, peut-être un regard par la fenêtre.

  raise_desk:
    - Vous pourriez monter le bureau un moment.
    - Et si vous travailliez un peu avec le bureau en position haute ?
    - C'est peut-être le moment de relever le bureau.
    - Le bureau est en position basse depuis un moment. Montez-le, si vous voulez.

nudges:
  eyes:
    - Regardez au loin, le temps de quelques respirations.
    - Laissez vos yeux se poser sur quelque chose d'éloigné.
    - Jetez un œil par la fenêtre.
    - Cherchez le coin le plus lointain de la pièce, et clignez lentement des yeux.
  water:
    - Une gorgée d'eau, peut-être ?
    - C'est un bon moment pour boire.
    - Avez-vous de l'eau à portée de main ?
    - Buvez un petit quelque chose.
  sit_down:
    - Vous pourriez baisser le bureau et vous asseoir un moment.
    - Le bureau est en position haute depuis un moment. Asseyez-vous, si vous voulez.
    - Vous pouvez vous rasseoir, quand vous le souhaitez.

plain:
  [pause étirements, pause active, j'ai besoin d'une pause, lance des étirements rapides, arrête les étirements, étirement suivant,
   active le mode repos, désactive le mode repos, active les heures calmes, désactive les heures calmes, passe en mode concentration,
   je suis en réunion, je travaille normalement, suspends les rappels, reprends les rappels, pas de rappels aujourd'hui,
   reporte le rappel, je viens de faire une pause, depuis combien de temps je suis assis]

voice:
  numbers: fr
  spaced: true
  # A part ends only between words, so an elided "de" or "que" is set free.
  spellings:
    {"chuis": je suis, "j'suis": je suis, okay: ok, stoppe: stop, stopper: stop, stoppez: stop, stp: s'il te plaît, svp: s'il te plaît,
     "s'il vous plaît": s'il te plaît, "d'arrêter": de arrêter, "d'activer": de activer, "d'annuler": de annuler,
     "d'interrompre": de interrompre, "d'enlever": de enlever, "d'éteindre": de éteindre, "qu'on": que on,
     "pause les étirements": suspends étirements,
     pose: pause, poses: pauses, "dans un moment": plus tard, "dans un instant": plus tard, "tout à l'heure": plus tard,
     "pas maintenant": pas encore, "pas tout de suite": pas encore, "pas pour l'instant": pas encore, "pas pour le moment": pas encore}
  # "Un" and "une" stay, since they are numbers too.
  skip:
    [le, la, les, ne, euh, heu, hum, ben, bah, juste, vraiment, très, un peu, un petit peu, un tout petit peu, plutôt, simplement, franchement,
     déjà, enfin, maintenant, actuellement, en ce moment, pour le moment, pour l'instant, tout de suite, vite, vite fait, rapidement,
     peut-être, complètement, totalement, tranquillement, temporairement, momentanément, environ, à peu près, donc, quand même]
  anything:
    longest: 4
    never: [pas, plus, jamais, demain, hier, tard, prochain, prochaine, à, et, puis, dans, allume, éteins, mets, joue, lance, trop, sang, respirer,
            poitrine, mal, mourir, samu, urgences, pompiers, police, ambulance, "15", "18", "112", min, minute, minutes, h, heure, heures,
            pendant, "jusqu'à"]
  lists:
    number: {"[une] demi[e]": 0.5, "[un] quart": 0.25, "(trois|3) quarts": 0.75, quelques: 3, "une dizaine [de]": 10,
             "une quinzaine [de]": 15, "une vingtaine [de]": 20, "une trentaine [de]": 30, "une quarantaine [de]": 40}
    range: {"(à|ou)": 0}
    half: {"(du|ce) matin": am, "(de l|cet) après midi": pm, "((du|ce) soir|cette nuit)": night}
    shift: {"et demi[e]": 30, et quart: 15, trois quarts: 45, moins quart: -15, "moins (cinq|5)": -5, "moins (dix|10)": -10,
            "moins (vingt|20)": -20, "moins (vingt cinq|25)": -25}
    at: {midi: 720, "midi (et demi[e]|trente|30)": 750, midi et quart: 735, midi moins quart: 705, minuit: 0}
    days: {"demain [matin]": 1}
    morning: {"jusqu'au [lendemain|petit] matin": 1}
    unit: {"sec[onde][s]": 1, "(min[ute][s]|mn)": 60, "(h|heure[s]|heurette)": 3600, "jour[s]": 86400, "semaine[s]": 604800}
    profile: {"(équilibré[e][s]|standard|normal|par défaut|classique)": balanced, "(concentration|concentré|focus)": focus,
              "(étude[s]|révision[s]|étudiant)": study, "(doux|douce[ur]|léger[s])": gentle, "(personnalisé[s]|perso|sur mesure)": custom}
    mild: {"(doux|douceur)": gentle, équilibré: balanced}
    today: {"(du jour|de journée|d'aujourd'hui)": today}
    open_ended: {"<until_better>": open_ended}
    body_area: {yeux: eyes, "(cou|nuque|cervicales)": neck, "(épaule[s]|bras)": shoulders, "([(bas|haut) du] dos|lombaires)": back,
                "(poignet[s]|mains|doigts)": wrists, "(hanche[s]|bassin)": hips, "(jambe[s]|mollets|chevilles|pieds)": legs}
    routine: {"(varié<e>|mixte[s])": mixed, debout: standing, "(assis[e][s]|sur [une|ma] chaise)": seated, "(rapide[s]|court[e][s]|express|éclair)": quick}
  rules:
    # Endings: of a verb in -er, and of an adjective.
    r: "[r|z|s]"
    e: "[e][s]"
    de: "(de|d)"
    amount: "({digits}|{spelled}|{number}) [et {number}]"
    duration: "[<amount> [{unit}] {range}] <amount> [petite[s]|bonne[s]|prochain<e>] [d] {unit} [[et] <amount> [{unit}]]"
    time: "({at}|({clock} [h]|({digits:hour}|{spelled:hour}) [(h|heure[s]) [{shift}|[et] ({digits:minute}|{spelled:minute})]]) [{half}])"
    until: "({morning:days}|(jusqu'à|jusque|jusqu'à vers|jusque vers) ({days} [[à|vers] <time>]|<time> [{days}]))"
    my: "(l|mon|ma|mes|ce|cet|cette|ces|ton|ta|tes|vos|notre|nos|tous [mes|ces|tes])"
    some: "[<my>|un|une|des|du|de|d|quelques|deux trois]"
    small: "(petit<e>|bon[ne][s]|vrai<e>|nouvel[le]|autre|mini|brève|{routine})"
    i_am: "(je suis|suis|on est|nous sommes|{person} est)"
    i_have: "(j'ai|on a|{person} a)"
    doing: "<i_am> en train <de>"
    want: "(je (veux|voudrais|souhaite|souhaiterais|prendrais)|j'aimerais|(j'ai|j'aurais) [bien] (besoin|envie) <de>|(besoin|envie) <de>|il me (faut|faudrait)) [bien]"
    intend: "(<want>|je (vais|dois|devrais|compte|pars|peux)|on (va|peut|pourrait|devrait)|j'essa(ie|ye) <de>|[il] (faut|faudrait) [que (je|j)]|(il est|c'est) (temps|l'heure|moment) <de>|(aide[z]|laisse[z]|fais|faites) moi [à]|m'aider à|je m'apprête à)"
    put: "(met[s]|mettre|mettez|mette[s])"
    do: "(fai(s|t|re|tes|sons)|fasse[s])"
    take: "(prend[s]|prendre|prenons|prenez|prenne)"
    start: "([on|je|j] ((lance|démarre|commence|active|enclenche|déclenche|débute|allume|utilise)<r> [moi]|commençons|<put> [moi|nous] [en route|en place|en|sur]|(passe|repasse|bascule)<r> [moi] (en|au|aux|sur|à))|(me|je me|on se) (<put>|passe<r>) en)"
    end: "[on|je|j] ((arrête|termine|annule|quitte|coupe|désactive|enlève|retire|lève|abandonne|cesse)<r>|arrêtons|stop|fini[s|r]|étein(s|dre)|interromp(s|re)|<put> fin (à|au|aux)|sor(s|tir) [moi] (du|de|des)|(fin|arrêt) (de|du|des|d))"
    over: "[est|sont|c'est|vient de [se]] (fini<e>|terminé<e>|terminer|finir)"
    status: "(<put>|(passe|repasse|règle|change|bascule)<r>|remet(s|tre)) [<my>] (moi|état|statut|mode) [de travail] (en|sur|à)"
    body: "[<my>|l] (jambe[s]|dos|bas du dos|cou|nuque|épaule[s]|corps|muscles|bras|hanche[s]|poignet[s]|genou[x]|cheville[s]|coude[s]|mollet[s]|pied[s])"
    zone: "[pour|de[s]|du] [<my>] {body_area}"
    areas: "<zone> [[[et] <zone>] [et] <zone>]"
    this_one: "((celui|celle) [ci]|(cet|ce|cette|l) (étirement|exercice|mouvement|consigne|étape) [ci])"
    pomodoro: "([(session|séance) [de]] pomodoro|minuteur (pomodoro|de concentration))"
    go_on: "[c'est bon|ça y est]"
    stretch_word: "(étirement[s]|stretching|stretch|assouplissement[s])"
    stretch: "[<small>] [(pause|séance|session|routine|série|exercice[s]|programme|mode|<duration>) [{routine}] [de|d|des]] <stretch_word> [guidé<e>|doux] [{routine}] [de <duration>]"
    active: "[<small>] (pause (active|mouvement|mobilité|gym|pour (bouger|<move>))|(séance|exercices) de (mobilité|mouvement))"
    pause_noun: "[<small>|longue] (pause|break) [café|déjeuner|{routine}] [de <duration>]"
    move: "((m|s|nous) étire<r>|(me|se|nous) (dégourdi(r|s|sse|t)|dérouille<r>) [<body>]|([m] étire<r>|(me|se) détendre) (<areas>|<body> [et <body>])|bouge<r> [<body>]|me (bouger|remuer))"
    mildly: "(un peu|un petit peu|légèrement)"
    ill: "[<mildly>] (malade|patraque|souffrant[e]|enrhumé[e]|grippé[e]|fiévreu(x|se)|fébrile|mal fichu[e])"
    ailment: "([un|une|mon|ma|ce|cette|de|un peu de|un début de] [petit[e]|léger|légère] (rhume|grippe|crève|fièvre|covid|angine|toux|migraine|rhino[pharyngite]|coup de froid|état grippal|mal de (gorge|tête|crâne))|[<mildly>] mal (à gorge|à tête|au crâne)|nez (qui coule|bouché|pris)|(de|un peu de) température)"
    ailments: "<ailment> [et <ailment>]"
    any_ailment: "(<ailments>|[<my>|un|une|des] [gros[se]] (rhume|toux|douleur[s]|maux de (tête|gorge|ventre)|mal (de|au) ventre|courbatures|nausée[s]|gastro|sinusite|gorge|tête|symptômes)|ça)"
    cured: "[complètement|totalement|tout à fait|bien] (guéri[e]|rétabli[e]|remis[e] [sur pied[s]]|[de nouveau|à nouveau] (sur pied[s]|d'aplomb|d'attaque)|(de|à) nouveau en [pleine] forme|en [pleine] forme (de|à) nouveau)"
    better: "[beaucoup|bien|nettement|vraiment|tellement] mieux"
    sick_day: "[<my>|un|une] (mode (repos|malade|maladie|convalescence)|(journée|jour) [de] (maladie|malade|convalescence)|journée [de] repos|(congé|arrêt) maladie)"
    until_better: "(jusqu'à (nouvel ordre|[ma] guérison|mon rétablissement|ce que (j'aille mieux|ça aille mieux|je (me sente mieux|guérisse|sois <cured>|l'arrête|[te] dise [stop])))|tant que (je suis <ill>|(je vais|ça va) pas mieux)|aussi longtemps (que nécessaire|qu'il faudra)|indéfiniment|sans limite [de (temps|durée)])"
    room: "(dans|à|au|en|vers) [l|ma|mon|notre] {area}"
    resting: "(me repose[r]|m'allonge[r]|me couche[r])"
    quiet: "[<my>|des|une|un] (heure[s] (calme[s]|silencieuses|de (silence|calme|tranquillité))|(période|plage|temps|moment) [de] (calme|silence|silencieuse|tranquillité)|mode (calme|silence))"
    drug: "[<some>|un autre|encore (un|du)|<amount>] (médicament[s]|médoc[s]|cachet[s]|comprimé[s]|gélule[s]|pastille[s]|sirop|traitement|remède[s]|dose|antidouleur[s]|antalgique[s]|antibiotique[s]|anti inflammatoire[s]|antihistaminique[s]|[l] (ibuprofène|aspirine|advil|efferalgan|aspégic|humex|actifed)|doliprane[s]|dafalgan|paracétamol|nurofen|spasfon|smecta|fervex|tylenol|vitamine [c|d])"
    drugs: "<drug> [(et|ou|avec) <drug>] [ensemble|en même temps]"
    for_it: "((pour|contre|avec|quand j'ai|si j'ai) <any_ailment>|pour (soigner|calmer|soulager|faire (baisser|passer|tomber)) <any_ailment>|pour (aller|me sentir) mieux|pour (guérir|me soigner))"
    may_i: "(je (peux|dois|devrais|pourrais)|(puis|dois|devrais) je|[il] faut [il] [que je]|j'ai droit de|tu me (conseilles|recommandes) [de]|me (conseilles|recommandes) tu [de]|on peut|peut on)"
    what: "(qu'est ce (que|qu|qui)|que|qu|quoi)"
    calendar: "[<my>|toutes [mes]|tout [mon]] (agenda|calendrier|planning|emploi du temps|rendez vous|rdv|réunions|événements|programme) [{today}|de (l|cet) après midi]"
    focusing: "((me|se) concentre<r>|(reste<r>|être) (concentré[e]|focus)|me focalise<r>) [à fond|sur {anything}]"
    focus: "([pleine|grande] (concentration|focus) [intense|profonde|totale|maximale]|deep work|travail (intense|profond|de fond|concentré))"
    focus_mode: "[<my>|un|une] (mode|session|séance|phase|période|plage) [de] (<focus>|concentré)"
    meeting: "[<my>|un|une|plein[e]] [petit[e]|longue] (réunion|réu|visio[conférence]|appel|call|conf [call]|conférence|meeting|entretien|webinaire|zoom|teams|communication|présentation) [téléphonique|vidéo|zoom|teams|important[e]|pro|d'équipe|de travail|client|en (ligne|visio)] [de <duration>] [avec {anything}]"
    studying: "((révise|étudie|potasse|bachote|bûche)<r> [{anything}]|(<do>|(bosse|travaille|relis|commence|prépare)<r>|apprend(s|re)) [sur] (mes|mon|ma) (devoirs|cours|révisions|leçon[s]|examen[s]|exam[s]|partiel[s]|concours|bac|fiches) [<de> {anything}])"
    study: "[<my>|un|une] (mode|session|séance|période) [de|d] (étude[s]|révision[s]|devoirs)"
    to_move: "(de|d|à|pour) (me lever|se lever|bouger|marcher|<move>|(faire|prendre) (une|des|ma|mes) pause[s])"
    of_breaks: "(<to_move>|[de|d|des|pour] (pause[s]|étirement[s]|mouvement|posture|sédentarité|position assise|activité|respite))"
    reminders: "<some> (rappel[s] [<of_breaks>]|(alerte[s]|notification[s]|notifs) <of_breaks>) [{today}]"
    remind_me: "((me (rappele<r>|rappelle<r>|relance<r>|dérange<r>|prévenir|préviens|harcèle<r>)|m'embête<r>|m'interromp(s|re)) [plus|pas] [<to_move>|avec (<reminders>|[tes] pauses)]|me (dire|dis|demande<r>) [plus|pas] <to_move>|(m'envoyer|m'envoie|me <do>) [plus|pas] <reminders>)"
    hush: "[on|je|j] ((arrête|coupe|désactive|annule|bloque|oublie|enlève|retire|cesse|gèle|saute)<r> [moi|avec]|stop [aux]|suspend[s|re|ez]|interromp(s|re)|étein(s|dre)|pause [des|sur]|<put> (en|sur) (pause|sourdine|veille|attente|silencieux)|<do> (taire|une pause (dans|sur|avec))|laisse tomber|pas|plus [aucun]|aucun|zéro|fini|assez|[j'en ai] marre|épargne moi|(lâche moi|laisse moi tranquille|(fiche|fous) moi paix) avec)"
    sitting: "(assis[e] [ici|sans (bouger|pause|me lever)|à mon bureau|sur (ma|cette) chaise]|(à mon|au) bureau|devant (l|mon) (écran|ordi[nateur])|sur (ma|cette) chaise)"
    last_break: "(ma [dernière] pause|dernière pause|mon dernier étirement)"
    how_long: "(combien (de (temps|minutes)|d'heures)|quand|quelle heure|longtemps)"
    sat: "((je suis [resté[e]]|suis je [resté[e]]|{person} est) <sitting>|je (travaille|bosse) [sans (pause|m'arrêter|bouger)]|je me suis (assis[e]|pas levé[e])|(j'ai|je n'ai) pas (bougé|(fait|pris) de pause))"
    more: "(<duration> (de plus|supplémentaire[s]|en plus)|encore [pendant] <duration>|plus longtemps|encore [un moment])"
    extend: "(prolonge|rallonge|allonge|étend|continue)(<r>|re)"
    keep: "((garde|laisse|conserve)<r>|maint(iens|enir)|<do> durer)"
    when: "(plus tard|dans <duration>|toutes (<duration>|heures)|de temps (en temps|à autre)|régulièrement|bientôt|dans journée|<again>)"
    walk: "[<small>] (marche|promenade|balade|tour) [de <duration>]"
    again: "(à nouveau|de nouveau|encore)"
  parts:
    filler:
      - "(ok|d'accord|bon|bien|allez|alors|eh|hé|hey|oh|ah|ouf|pff|salut|bonjour|coucou|dis|dis moi|dites moi|écoute|tiens|voilà|et|mais|puis|car|parce que|comme|aussi|pardon|désolé[e]|oui|ouais|respite|au fait|en fait|du coup|pour info|finalement|c'est bon|ça y est|c'est parti|vas y|hop|quoi|hein)"
      - "(merci [beaucoup|bien]|s'il te plaît|pour moi|avec moi|ensemble|[pour|pendant] un (moment|instant)|quelque temps|ici|ce matin|cet après midi|ce soir)"
      - "(je (crois|pense|sens|te (dis|signale|préviens)) [bien] [que]|j'ai l'impression que|on dirait que|(sache|note[z]) que|tu sais)"
      - "(<intend>|<want> que (tu|vous|on)|merci de|veuillez|tu vas|[il] faut que (tu|on))"
    polite:
      - "([est ce que] (tu (peux|pourrais|veux bien|voudrais bien)|vous (pouvez|pourriez)|on (peut|pourrait)|je (peux|pourrais))|(peux|pourrais|veux) tu|(pouvez|pourriez) vous|peut on|[et] si on|si possible|si tu (peux|veux bien)|(c'est|est il|serait il|ce serait) possible de|ça te dit de)"
    reason:
      - "(<i_am>|je me sens) [tout[e]|trop] (raide|fatigué[e]|crevé[e]|tendu[e]|rouillé[e]|ankylosé[e]|engourdi[e]|courbaturé[e]|occupé[e]|débordé[e]|de retour|revenu[e]|prêt[e])"
      - "(j'ai mal (au|à|aux) <body>|j'ai <body> (raide[s]|en compote|lourdes|tendu<e>|engourdi<e>)|<body> me (fait|font) mal)"
      - "(<i_am> [resté[e]] <sitting> [depuis] (trop longtemps|longtemps|des heures|ce matin|<duration>)|ça fait (trop longtemps|des heures|<duration>) que je suis <sitting>)"
      - "(j'ai (du|beaucoup de|trop de) (travail|boulot)|(me dérange<r>|m'interromps) pas|pas [me] déranger|laisse[z] moi tranquille|je veux pas être dérangé[e]|pas de distraction[s])"
      - "(je reste (au lit|couché[e]|à maison|chez moi)|j'ai (un|des) (examen[s]|exam|partiel[s]|contrôle) [demain])"
    today:
      - "[pour|pendant|de] (aujourd'hui|[toute|reste de] journée)"
      - "(jusqu'à fin de journée|pour (l|cet|reste de l) après midi)"
    until: ["<until>"]
    open_ended: ["{open_ended}"]
    duration:
      - "[pendant|pour|durant|j'en ai pour] [encore|au moins] <duration> [de plus|qui vien(t|nent)]"
    person:
      - "[pour|c'est|ici|je suis|je m'appelle] {person}"
  # All that may stand beside a sentence that starts or ends a sick day. Nothing here may make it graver, or weaker.
  closed:
    skip: [le, la, les, ne, euh, heu, hum, ben, bah, juste, maintenant, en ce moment, enfin, déjà, donc]
    parts:
      filler:
        - "(ok|bon|allez|alors|hé|hey|oh|ah|salut|bonjour|dis|écoute|et|oui|désolé[e]|respite|en fait|du coup|merci|s'il te plaît|pour moi|ce matin|c'est bon|ça y est|bonne nouvelle)"
        - "(je (crois|pense) [bien] que|j'ai l'impression que|on dirait que|je (veux|voudrais)|j'aimerais|merci de|veuillez)"
      polite: ["([est ce que] (tu (peux|pourrais)|vous (pouvez|pourriez)|on peut)|(peux|pourrais) tu|(pouvez|pourriez) vous)"]
      today: ["[pour] aujourd'hui|pour [reste de] journée"]
      open_ended: ["{open_ended}"]
      # A bare "pendant trois jours" may say how long they have been ill.
      duration: ["(pour|pendant) (<amount> prochain<e> {unit}|<duration> (à venir|qui viennent))"]
      until: ["<until>"]
      person: ["[pour|c'est|ici|je suis] {person}"]
  # These see text without accents.
  halts:
    body:
      - '(yeux|oreille|dos|cou|nuque|poitrine|tete|coeur|cœur|epaule|bras|coude|poignet|main|doigt|hanche|jambe|cuisse|genou|mollet|cheville|pied|colonne|rein|lombaire|cote|ventre|muscle|articulation|tendon|nerf|corps|equilibre)[sx]?\b'
    device:
      - '\b(minuteurs?|minuteries?|rebours|chrono\w*|alarmes?|reveil|musique|chanson|morceau|lecture|visionnage|film|video|media|tv|tele\w*|radio|aspirateur|robot|menage|nettoyage|tond\w+|tonte|herbe|pelouse|ventilat\w+|volets?|stores?|rideaux?|lumieres?|lampes?|chauffage|clim\w*|rappels?)\b'
    thing:
      - '(porte|fenetre|tiroir|four|frigo|machine|lave|linge|vaisselle|lessive|chaudiere|chauffage|arrosage|repassage|imprimante|telephone|ordinateur|batterie|wifi|colis|valise|recette|volet|robot)s?\b'
      - '(voiture|bus|train|metro|essence|pluie|neige|plante|chien|chat|magasin|abonnement|argent|compte|lait|oeuf|œuf|pain|beurre|farine|sel|soupe|gateau|cafe|the|cuisine|jardin)s?\b'
    pain:
      - '(?<!pas )\bmal\b|\b(douleurs?|douloureu\w+|aie+|ouille|ouch|crampes?|vertiges?|etourdi\w*|malaise|nausees?|souffre|coince\w*|bloquee? (le|la|du)|craque|blessee?|tordu|froisse|elance|fourmis|evanouir|dans les pommes)\b'
      - '\b(ca|cela) (me (lance|tire|brule|pince|gene)|lance|tire|brule|pince|tourne|(ne )?va pas)\b|\btete (qui )?tourne|\bsens pas (tres )?bien|\b(pas|plus) (a )?respirer'
      - '\bengourdi\w*|\b<body> me tuen?t?\b|\bessouffle\w*'
      - '\b(palpit\w+|oppress\w+|etouffe|suffoque|picote\w*|fourmillements?|souffle (court|coupe)|bout de souffle|manque d''air|tout tourne|en peux plus(?! d)|(sens|suis) (tres |tout )?faible)\b'
      - '\b(poitrine|coeur|cœur) (\w+ ){0,2}(serre\w*|s''emballe|bat)\b|\b(serre|pression|poids|gene) (\w+ ){1,2}poitrine|\bsens plus (mon|ma|mes|le|la|les) <body>'
    stop:
      - '\b(stop\w*|arret(e|es|er|ez|ons)|suffi(t|ra)|assez|halte|marre|abandonne\w*|laisse\w* tomber|rest\w+ la|attend(s|ez)|j''ai (fini|termine)|trop (dur|difficile|fatigant|intense)|c''est trop|pouce|plus envie|temps mort)\b'
      - '\b(peux|veux|arrive|tiens) plus\b|\by arrive pas\b|\b(peux|veux) pas (continuer|faire|finir)'
      - '\brestons en la\b'
    unless:
      - '\barrete[sz]? pas\b'
    not_pain:
      - '^(joue|qui (chante|a ecrit)|comment (on dit|s''ecrit)) (?!(une?|de|du|quelque)\b)(.* de \w+|(\w+ ){0,3}\w+)$|^(ajoute|mets) .*? liste\b'
      - '\b<thing> (\w+ ){0,2}((marche|fonctionne|capte|ferme)(nt)? (tres )?mal\b|est coince\w*)|\bmal (compris|entendu|ecrit|range|gare|ferme|regle|cuit)e?s?\b|\bfourmis dans l[ae] <thing>'
    not_stop:
      - '^.*<device>.*'
      - '^(?=(quand|a quelle|pourquoi|comment|est ce)\b.*\b<thing>).*?<stop>|^(ou s''arrete|(est ce qu'')?(on a|il y a) assez d)'
      - '^(joue|ecris|envoie|dis a|rappelle moi)\b((?! je\b| j''en).)*?<stop>(?!$)'
      - '\b<thing> (s''|(ca|est|sont) )<stop>|\b<thing> c''est trop lourd|\bassez (chaude?|froide?|grande?)(?<!j''ai assez chaud)(?= pour|$)|\bc''est trop (cher|loin|tard)|\bun pouce fait\b|\bj''attends (une?|le|la)\b'
      - '<stop> ((de|du|des|le|la|les|une?) |[dl]'')*<thing>|^(arrete[rz]?|stop\w*) (?!(ca|cela|tout|la|ici|toi|vous|maintenant|stop|arrete|merci|stp|svp|vite|pitie|routine)$)\w+$'
    own:
      - '\b(mon|ma|mes) (?!(\w+ ){0,3}(<thing>|\w*<device>))|\b(mon|ma|mes|le|la|les|aux?) <body>|\b(etir\w+|exercices?|posture|seance)\b'
      - '\b(j''ai|me (suis|sens|fais|fait)|je suis|(?<!joue )ca fait) ((tres|trop|si|super|vraiment|un peu|fait|une?|des) )*<pain>( (a|au|aux|dans|en|partout|la|ici|quand)\b|$)|\b(ma|mes) douleurs?\b|^(aie+|ouille)\b|\b(aie+|ouille)$'
      - '\bje (me sens|suis tombee?)\b|\b(ambulance|samu|urgences|hopital|medecin|au secours|a l''aide)\b'
  commands:
    start_stretch:
      say: [pause étirements, pause active, j'ai besoin d'une pause, lance des étirements rapides, lance des étirements assis,
            étire mon dos, deux minutes pour mes poignets]
      suggest:
        plain: pause étirements
        standing: lance des étirements debout
        seated: lance des étirements assis
        quick: lance des étirements rapides
        mixed: lance des étirements variés
      unless:
        - '\b(aide[z]? moi|m''aider) a (me lever|bouger)'  # Someone who cannot get up
        - '\b(tu (peux|pourrais)|peux tu) (faire une pause|prendre une pause|bouger)'  # Meant for the assistant
      templates:
        - "[<start>|[on|je] <do>|joue] <some> (routine|séance|étirement[s]|programme) [de|des|du|pour] [mes] {saved}"
        - "[<start>|[on|je] [se|me] (<do>|<take>) [moi] [faire]|(propose|donne|montre)<r> moi|me (proposer|montrer|lancer|faire faire)|<want>|(c'est l'heure|c'est moment) (de|d|des|du)|c'est parti pour|place (à|aux)|[je suis] prêt[e] pour|on (faisait|lançait)|je ferais bien] <some> (<stretch>|<active>) [<areas>|pour <body>]"
        - "([<start>|donne moi|<want>] <duration> pour <areas>|(étire<r> [moi]|étirons|on étire|[j|m|je m|on s] étire<r>) <areas>)"
        - "(oui|ouais|ok|d'accord) ([version] {routine}|pour <areas>)"
        - "((guide|accompagne|aide)<r> moi|me guide<r>|m'accompagne<r>|m'aide<r>) (pour|dans|à|avec|pendant) ([faire] <some> (<stretch>|<pause_noun>)|<move>)"
        - "(<intend> [aller|me lever (et|pour)] <move> [{routine}]|[on se lève et] on (s'étire|s'étirait|se dégourdit [<body>]|se dérouille|bouge)|je m'étire|étirons nous|bougeons|[me faire] (m'étirer|me dégourdir [<body>])|(fais moi|me faire) bouger|<intend> me lever et bouger)"
        - "(<want>|<intend> (<do>|<take>)|on [se] (fait|prend|faisait|prenait)|faisons|prenons|je (fais|prends|ferais bien)|c'est (l'heure|moment) <de>|(lance|démarre|commence)<r>) [une|ma|un] <pause_noun>"
        - "(<start>|<do>|(propose|donne|montre)<r> moi|<want>) <some> exercices (<areas>|pour (<body>|<move>))"
        - "(<want> souffler|(<areas>|<body>) (a|ont) besoin (de bouger|d'étirement[s]|de s'étirer)|{person} (veut|a besoin <de>) (une pause|s'étirer))"
    stop_stretch:
      say: [arrête les étirements, j'ai fini de m'étirer]
      templates:
        - "(<end>|laisse tomber|oublie|stop aux|plus|[ça] suffit [avec|pour]|[j'en ai] (assez|marre)|j'ai (fini|terminé) [avec]|c'est (bon|fini|tout) pour|j'ai fait assez|(écourte|abrège)<r>) <some> (<stretch>|<active>|séance|exercices)"
        - "(<end>|j'ai (fini|terminé)) (de (m|s|nous) étirer|[<my>] pause étirements)|<end> [<my>] pause"
        - "([<my>] <stretch> (<over>|stop|ça suffit)|je me suis assez étiré[e]|(je (veux|peux) plus|(j'ai|je n'ai) plus envie <de>) (m'étirer|(faire|continuer) <some> <stretch>))"
    skip_cue:
      say: [étirement suivant, passe celui-là]
      unless: &graver
        - '\bengourdi|\bpeux plus\b'  # These must end the stretch
      templates:
        - "[[on] passe<r> (à|au)|passons (à|au)] [l] ((étirement|exercice|mouvement|consigne|étape|posture|position) (suivant[e]|d'après)|prochain[e] (étirement|exercice|mouvement|consigne|étape))"
        - "([on|je] (passe|saute|zappe)<r> <this_one>|([on] passe|passons) (au suivant|à suite)|[un] autre (étirement|exercice))"
        - "((passe|saute|zappe)[r|z] [ça]|on passe|[au] suivant[e]|(pas|je (peux|veux) pas faire) <this_one>)"
    pause_stretch:
      say: [mets les étirements en pause]
      templates:
        - "[on|je] ((suspend[s|re|ez]|<put> en pause|<do> une pause dans) [<my>] (<stretch>|séance|exercice[s])|<put> [<my>] (<stretch>|séance|exercice[s]) (en|sur) (pause|attente))"
    resume_stretch:
      say: [reprends les étirements]
      templates: ["[on|je] (reprend[s|re]|repren(ons|ez)|continu(e<r>|ons)|poursui(s|t|vre)) ([avec] [<my>] (<stretch>|séance|exercices)|(à|de) (m|s|nous) étirer)"]
    avoid_exercise:
      say: [plus jamais celui-là]
      unless: *graver
      templates:
        - "((plus jamais|jamais plus|[me] (propose|donne|remets|refais|fais)[z] (plus [jamais]|jamais)|je veux plus [jamais] (de|refaire)) <this_one>|<this_one> plus jamais|(retire|enlève|exclus) <this_one> (pour de bon|définitivement))"
    start_rest:
      say: [je suis malade, je ne me sens pas bien, j'ai un rhume, active le mode malade]
      suggest: active le mode repos
      templates:
        - "(<i_am> [tombé[e]]|je me sens|je tombe|je dois être|je me suis réveillé[e]|{person} se sent) <ill> [au lit|à maison]"
        - "((je me sens|me sens|{person} se sent) pas [très|trop|super] (bien|en forme)|{person} va pas (très|trop) bien|<i_am> pas ([très|trop] en forme|(très|trop) bien|dans mon assiette)|je me sens pas dans mon assiette|(j'ai|je n'ai) pas forme)"
        - "(<i_have> [attrapé|chopé]|je (couve|fais|commence)|je me suis réveillé[e] avec) <ailments>"
        - "(j'ai (pris|attrapé) froid|je couve quelque chose|je me suis enrhumé[e]|je m'enrhume|je tousse un peu|je suis positi(f|ve) au covid)"
        - "[<start>|[je] <take>|<i_am> en|j'ai besoin (du|d)|c'est] <sick_day> [<room>] [(pendant|pour|de) <duration> [<room>]]"
        - "[<start>] <sick_day> dans chambre <de> {person}"
        - "(<keep> <sick_day> [actif|activé] {open_ended}|<i_am> <ill> [au lit] <room>)"
        - "(<i_am> <ill>|<i_have> <ailments>) [et|alors] (je reste (au lit|couché[e]|à maison|chez moi)|je (vais|retourne) (au lit|me [re]coucher)|(je vais|je dois|j'ai besoin de|laisse moi|je) <resting>)"
    renew_rest:
      say: [je suis toujours malade, j'ai encore un rhume]
      templates:
        - "(<i_am>|je me sens|{person} se sent) (toujours|encore) <ill>"
        - "((je me sens|{person} se sent) (toujours pas|pas encore) [très] (bien|mieux|en forme)|(je vais|ça va) (toujours pas|pas encore) mieux|<i_am> (toujours pas|pas encore) (guéri[e]|rétabli[e]|remis[e]|en forme))"
        - "<i_have> (toujours|encore) ([un|une|mon|ma|son|sa] [petit[e]|léger|légère] (rhume|grippe|crève|covid|toux)|[<mildly>] mal à gorge)"
    stop_rest:
      say: [je vais mieux, désactive le mode malade]
      suggest: désactive le mode repos
      templates:
        - "(je (vais|me sens|me porte)|ça va|{person} (va|se sent)) <better>"
        - "((<i_am>|me (voilà|revoilà)|je me sens) <cured>|je (vais|me sens) (bien (à|de) nouveau|(à|de) nouveau bien)|j'ai (retrouvé forme|[bien|complètement] récupéré|guéri))"
        - "((<i_am>|je me sens) plus [du tout] <ill>|(j'ai|je n'ai) plus <ailment>|<ailment> (est (fini|passé|parti|terminé|guéri|tombé)[e]|a disparu))"
        - "((<end>|(j'ai|je n'ai) plus besoin (du|de)) <sick_day>|<sick_day> <over>)"
    extend_rest:
      say: [prolonge le mode repos, prolonge le mode repos de 3 heures, jusqu'à ce que j'aille mieux]
      suggest: prolonge le mode repos
      templates:
        - "(<keep>|<extend>|reste) [ça|tout|<quiet>] [comme ça|au calme] {open_ended}"
        - "[<i_am> (encore|toujours) <ill>] <extend> (<sick_day>|[mon] repos) [(de|d) <duration>|<more>]"
        - "((ajoute|rajoute)<r> [encore] <duration> (au|à|de) (<sick_day>|[mon] repos)|<keep> <sick_day> [actif|activé] (<more>|<until>)|<keep> encore <sick_day>|prolonge<r> [<de> <duration> [<sick_day>]])"
        - "([<want>] (plus|encore [<duration>]|<duration> [de plus]) de (repos|<sick_day>)|(<intend>|je) me repose[r] <more>|<intend> encore me reposer|j'ai encore besoin de (repos|me reposer))"
    move_rest:
      say: [je me repose dans la chambre, déplace le mode repos dans la chambre]
      templates:
        - "((je [vais]|je pars) <resting>|<i_am> (couché[e]|allongé[e]|au lit)) <room>"
        - "je (vais|passe|m'installe) <room> [pour] <resting>"
        - "(déplace|transfère|bascule)<r> (<sick_day>|mon repos) <room>"
    check_on_me:
      say: [prends de mes nouvelles]
      templates:
        - "[pense à|n'oublie pas de|viens|reviens|venir|revenir|passe[r]] [<when>] ([re] <take> (de mes nouvelles|des nouvelles [de moi|de {person}])|veille<r> sur moi|garde<r> un (œil|oeil) sur moi|surveille moi|(viens|reviens|passe) me voir|[re] ((demande|redemande)<r> moi|me (demander|redemander)|vérifie<r>|voir|assure toi) [<when>] (comment (je (vais|me sens)|ça va)|(si|que) (je vais|ça va|tout va|je me sens) [bien|mieux])) [<when>]"
    stop_sips:
      say: [arrête de me rappeler de boire]
      templates:
        - "((arrête|cesse)<r> de (me (rappeler|dire|demander)|(rappeler|dire) à {person})|me (rappelle[z]|dis|dites|demande[z]) (plus|pas)|(rappelle[z]|dis|dites) plus à {person}) de (boire [de l'eau]|m'hydrater)"
        - "(<end>|plus|pas) <some> rappel[s] ((pour|de) boire [de l'eau]|d'(eau|hydratation))"
    start_nap:
      say: [je vais faire une sieste, je vais dormir]
      unless: &drowsy
        - '\b(tres|completement|totalement|peut etre|a peu pres|peu|plutot) (endormi|reveille)'  # Drowsy, which may be grave
      templates:
        - "(je (fais|(vais|pars) faire)|{person} (fait|va faire)|j'ai besoin (d|de faire)|c'est l'heure de) [une|ma|sa|un] [petit[e]] (sieste|somme)"
        - "((je (vais|pars|retourne)|{person} va) [essayer de] dormir|je vais me rendormir|je (vais|pars|retourne) (au lit|me [re]coucher)|je me [re]couche|{person} va (au lit|se [re]coucher)|je dors|laisse[z] moi dormir|{person} (dort|(est|s'est) [r]endormi[e]|vient de s'endormir))"
    stop_nap:
      say: [je suis réveillé]
      unless: *drowsy
      templates: ["((<i_am>|je me suis|{person} s'est) réveillé[e]|je viens de me réveiller|{person} vient de se réveiller|j'ai (fini|terminé) [ma] sieste|[ma] sieste <over>)"]
    medical_question:
      say: [qu'est-ce que je dois prendre, est-ce que je peux prendre de l'ibuprofène]
      unless:
        - '\btou(te)?s (mes|les|ces) '  # The whole box
        - '\b([5-9]|\d\d+|cinq|six|sept|huit|neuf|dix|\w+ze|vingt|\w+nte|cent) (\w+ )?(cachets|comprimes|gelules|medicaments|doliprane|dafalgan|paracetamol|aspirine|ibuprofene|advil)'  # Perhaps an overdose
      templates:
        - "(<what> [<may_i>|je] <take> [je]|<may_i> <take> quoi) [comme <drug>] [<for_it>]"
        - "(quel[le][s] <drug> [est ce que] [<may_i>|je] [<take>|utiliser|acheter|est (bon|efficace)]|<may_i> <take> quel[le][s] <drug>|(quel est|c'est quoi) (meilleur|bon) <drug>) [<for_it>]"
        - "[quand|à quelle fréquence] ([est ce (que|qu)] <may_i>|est ce que je) ([re] <take>|mélange<r>) (<drugs>|quelque chose <for_it>) [<for_it>|à jeun]"
        - "je prends (quoi [comme <drug>]|quel[le][s] <drug>|combien <drug>|<drug> ou <drug>) [<for_it>]"
        - "((combien|quelle (dose|quantité)) [<de>] <drug> [est ce que] [<may_i>|je] [<take>]|<may_i> <take> combien <drug>|(quelle est|c'est quoi) [bonne] (dose|posologie) [maximale] [[pour] <drug>]) [par jour|<for_it>]"
        - "((<what> (tu me (conseilles|recommandes)|me conseilles tu|est (bon|efficace)|marche|soulage|[<may_i>] faire)|tu me (conseilles|recommandes) quoi|je fais quoi|(tu as|t'as) <drug>) <for_it>|[est ce que] <drugs> (c'est|est|ça) (bon|bien|efficace|mieux|marche|aide) [<for_it>]|(conseille|recommande) moi <drug> [<for_it>])"
        - "(comment [je peux] (soigner|calmer|soulager|faire (baisser|passer|tomber)) <any_ailment>|comment me soigner|[est ce (que|qu)] <may_i> [aller] (voir|consulter) [un] (médecin|docteur))"
    clear_calendar:
      say: [vide mon agenda]
      templates:
        - "(vide|annule|libère|efface|supprime|reporte|décale|déplace|dégage)<r> [moi] (<calendar>|[toute] (ma (journée|matinée)|mon après midi)|tout (ce (que j'ai|qui est prévu) [de prévu]|dans <calendar>|[pour] aujourd'hui))"
    read_calendar:
      say: [lis mon agenda]
      # Questions about the calendar are Assist's, or an agent's.
      templates: ["(lis|lisez|lire) [moi] mon (agenda|calendrier)"]
    start_quiet_hours:
      say: [active les heures calmes, active les heures calmes pendant 2 heures]
      templates: ["[<start>|<want>|début (des|de|du)|c'est] <quiet> [de <duration>]", "<want> [du] (calme|silence) (pendant <duration>|<until>)"]
    stop_quiet_hours:
      say: [désactive les heures calmes]
      templates: ["((<end>|plus <de>|supprime<r>|plus besoin (de|des|du)) <quiet>|<quiet> <over>)"]
    extend_quiet:
      say: [prolonge les heures calmes]
      templates:
        - "(<extend> (<quiet>|calme|silence) [<de> <duration>|<more>]|(ajoute|rajoute)<r> [encore] <duration> (aux|à|au|de|d) (<quiet>|calme|silence))"
        - "(<keep> (<quiet>|calme|silence) (<more>|<until>)|encore [<duration>] <de> (<quiet>|calme|silence)|<duration> de (calme|silence) en plus)"
    state_focus:
      say: [je suis en pleine concentration, passe en mode concentration]
      templates:
        - "(je|<intend>|<doing>) <focusing>"
        - "([<start>|<i_am> (en|dans)|j'entre (en|dans)|<status>|<want>|en] <focus_mode> [activé]|(<i_am> en|<start>|<status>|<want>|[je] <do> du|j'entre en) <focus>|concentration (maximale|totale|intense))"
        - "(<i_am> [super|hyper|bien|à fond|en mode] (concentré[e]|focus) [à fond|sur {anything}]|<i_am> (dans (ma bulle|flow|zone)|(plongé[e]|à fond) (dans|sur) {anything}|en plein (travail|boulot))|(je|<intend>|<doing>) (travaille|bosse)<r> (à fond|dur|sérieusement|sans (interruption|être dérangé[e])|sur (un (truc|dossier|projet)|quelque chose d) (important|urgent|compliqué))|je me (mets dans ma bulle|plonge dans {anything}))"
    state_meeting:
      say: [je suis en réunion, je suis en appel pendant 45 minutes]
      unless:
        - '\b(ce (matin|soir)|cet apres midi)\b'  # Not now
      templates:
        - "([<i_am> [coincé[e]|pris[e]|occupé[e]]] en|<i_am> (dans|sur|au milieu d)) <meeting>"
        - "((je|j|on|<intend>|<doing>) ((entre|rentre|passe|pars|part|partir|vais|file)<r> (en|dans|à)|(commence|démarre|anime|attaque)<r>|rejoin(s|dre)|(participe|assiste)<r> à|me connecte<r> à)|<i_have>|je prends|c'est l'heure <de>) <meeting> [qui (commence|démarre)]"
        - "<meeting> ((commence|démarre|débute)|(va|vient de) (commencer|démarrer)|a (commencé|démarré)|[est] en cours)"
        - "([<start>|<i_am> en] mode (réunion|appel|visio)|<status> réunion|<i_am> (au téléphone|en ligne avec {anything}|en rendez vous) [avec {anything}]|<doing> téléphoner)"
    state_study:
      say: [je révise]
      unless:
        - '\b(aide[z]? moi|m''aider|fais moi|faites moi)\b'  # A request for help
      templates:
        - "(je|j|<intend>|<doing>|je (me (mets|remets)|commence) à) <studying>"
        - "([<start>|<i_am> en|en] <study>|<status> (étude[s]|révision[s])|(<i_am> (en [pleine[s]]|dans mes)|je me (mets|remets|plonge) (à mes|aux|dans mes)|c'est l'heure des|j'attaque mes) (révision[s]|étude[s]|devoirs)|j'ai des (devoirs|révisions) [à faire])"
    state_casual:
      say: [je surfe tranquillement]
      templates:
        - "(je|<doing>|je fais que) ((surfe|navigue|traîne|flâne|glande|glandouille|scrolle|zone|chille|bricole)<r>|me (détend(s|re)|balade<r>|promène<r>|relaxe<r>)|joue<r> [à un jeu [vidéo]|aux jeux [vidéo]]|regarde<r> (des|une|quelques) (vidéo[s]|trucs|série[s])|regarde<r> youtube|(lis|lire) (actualités|infos|des articles)|passe<r> temps|(fais|faire) un tour sur (internet|net|web)) [sur (internet|net|web|youtube|réseaux [sociaux]|(l|mon) ordi[nateur])|en ligne] [tranquille|pour plaisir]"
        - "([<start>|<i_am> en|en] mode (détente|détendu|relax|loisir[s]|tranquille|décontracté|chill)|<status> détente|je (travaille|bosse) pas|je fais rien (de (sérieux|spécial)|d'important)|<i_am> [tranquille] sur (internet|l'ordi pour plaisir))"
    state_normal:
      say: [je travaille normalement, ma réunion est terminée]
      templates:
        - "((je|<doing>) [re] (travaille|bosse)<r> [<again>] (normalement|comme d'hab[itude])|je (travaille|retravaille)|(je (reprends|retourne au|me remets au|reviens au|fais [du])|[je suis] de retour au|retour au) [mon] (travail|boulot) [normal[ement]|habituel|classique|comme d'habitude]|je me remets à (travailler|bosser) [normalement]|travail normal|retour à normale|([je suis] de retour|je suis revenu[e]) (au|à mon) (bureau|poste|travail))"
        - "([<start>|<i_am> en|(retour|reviens|revenir) (en|au)|remets [moi en]] mode [de] [travail] normal|<status> normal)"
        - "((<meeting>|<focus_mode>|<study>|mes révisions) <over>|(j'ai (fini|terminé)|je viens de (finir|terminer)) (<meeting>|<focus_mode>|<study>|de (me concentrer|réviser|téléphoner)|d'étudier|mes (devoirs|révisions))|(je (sors|suis sorti[e]|viens de sortir)|fin) (de|d|du) <meeting>|<i_am> plus (en <meeting>|au téléphone|concentré[e])|j'ai raccroché|<end> (<focus_mode>|<study>|mode (réunion|détente)))"
    state_auto:
      say: [mets mon état de travail en automatique]
      templates: ["(<status> [mode] auto[matique]|réinitialise<r> [<my>] (état|statut) de travail|détecte<r> mon (état|statut) [de travail] [automatiquement]|<end> [<my>] <pomodoro>)"]
    pomodoro:
      say: [lance un pomodoro, lance un pomodoro de 50 minutes]
      templates: ["[<start>|[on|je] [se] <do>|c'est parti pour] <some> [nouveau|autre] <pomodoro> [de <duration>]"]
    set_profile:
      say: [passe au profil doux]
      suggest:
        balanced: passe au profil équilibré
        focus: passe au profil concentration
        study: passe au profil étude
        gentle: passe au profil doux
        custom: passe au profil personnalisé
      templates:
        - "[<start>|choisi(s|r)|(sélectionne|applique)<r>|<take>|remets|(reviens|change<r>) (au|pour)|<want>|je préfère] [<my>|un] profil [de rappel[s]] [de|d] {profile} [pour <reminders>]"
        - "(<put>|(passe|repasse|règle|change|bascule)<r>|remets) ([<my>|de] profil [de[s] rappel[s]]|<reminders>) (en|sur|à|au|pour|vers) [mode|profil] {profile}"
        - "([<start>|<want>] (mode|rythme) {mild:profile} [pour <reminders>]|[<start>|<want>] <reminders> [plus|en mode] {profile}|rends <reminders> [plus] {profile})"
    pause_reminders:
      say: [suspends les rappels pendant 30 minutes, mets les rappels en pause]
      suggest: suspends les rappels
      unless:
        - '\b(annule|oublie|enleve|retire)[rz]? (tous )?(mes|mon|les?|ces?) rappels?\b(?!.* (pendant|pour|jusqu\S+|aujourd\S+|pauses?|journee|lever|bouger)\b)'  # Those that they set elsewhere
      templates:
        - "<hush> <reminders>"
        - "(me dérange[z] (pas|plus)|laisse[z] moi tranquille) ([pendant|pour] <duration>|<until>)"
        - "((<put>|(passe|laisse|garde)<r>) [moi] <reminders>|<reminders>) (en|sur) (pause|sourdine|veille|attente|silencieux|off|suspens)"
        - "((arrête|cesse|évite)<r>|pas (besoin|peine)|inutile) de <remind_me>"
        - "(me (rappelle|relance)[z] (plus|pas) [rien|<to_move>]|me (dis|demande) (plus|pas) <to_move>|(m'envoie|me fais) (plus|pas) <reminders>|(me dérange|m'embête) (plus|pas) avec (<reminders>|[tes] pauses))"
        - "((je veux (plus|pas|aucun)|[j'ai|je n'ai] (plus|pas) besoin) <reminders>|[laisse moi|<want>] <duration> sans <reminders>|<hush> <duration> <reminders>)"
    resume_reminders:
      say: [reprends les rappels]
      unless:
        - '\b(active|demarre)[rz]? (le|un|mon|ce) rappel$'  # One that they set elsewhere
      templates:
        - "[on|je] ((réactive|relance|redémarre|rallume|active|recommence|restaure|réenclenche|démarre|continue)<r>|reprend[s|re]|reprenez|reprise|remet(s|tre|tez) [moi] [en (route|marche)]|rétabli(s|r)|(rends|redonne|renvoie) moi) [<again>] <reminders> [en (route|marche)|<again>]"
        - "((recommence<r>|reprend(s|re)|remets toi) (à|de) <remind_me>|<again> <remind_me>|me rappeler <again> <to_move>|rappelle moi <again> <to_move>|<reminders> (peuvent (reprendre|revenir)|de retour)|(<want> (<again>|retrouver|ravoir)|je reveux) <reminders>|(<end>|sors) pause (des|sur) rappels)"
    day_off:
      say: [pas de rappels aujourd'hui, je suis en congé aujourd'hui]
      templates:
        - "(je (prends|pose) (ma|une) journée [de congé|off]|(c'est mon|je prends un|aujourd'hui c'est [mon]) jour (de congé|off)|c'est mon jour de repos|(jour|journée) (de congé|off|sans <reminders>)|(<i_am> (en (congé[s]|vacances|rtt)|off|de repos)|je (travaille|bosse) pas|pas de (travail|boulot)) aujourd'hui|aujourd'hui (<i_am> (en (congé[s]|vacances|rtt)|off|de repos)|je (travaille|bosse) pas)|<i_am> en congé|j'ai (fini|terminé) (ma journée [de travail]|de travailler pour aujourd'hui)|laisse moi tranquille [pour] aujourd'hui)"
    snooze:
      say: [reporte le rappel, rappelle-le-moi dans 15 minutes]
      templates:
        - "((reporte|repousse|décale|retarde|diffère|recule|snooze)<r> [moi] [<de> <duration>] (<reminders>|[<my>] pause) [<de> <duration>|à plus tard|à dans <duration>|à <time>]|remet(s|tre) (<reminders>|[<my>] pause) à plus tard)"
        - "(((rappelle|relance|redemande|repréviens)[z]|redis|redites|reparle) (moi|m'en) [ça]|me (rappeler|redire|relancer|redemander) [ça]) [<again>] (plus tard|dans <duration>)"
        - "(rappelle[z] moi (<to_move> plus tard|<again> <to_move> dans <duration>|<again> à <time>)|(redis|relance) moi [ça] à <time>|je (ferai|prendrai) (ma|une) pause (plus tard|dans <duration>))"
    log_break:
      say: [je viens de faire une pause]
      templates:
        - "((j'ai|{person} a|on a) [bien] (fait|pris|fini|terminé)|(je viens|on vient) de (faire|prendre|finir|terminer)|j'étais en) <some> (<pause_noun>|<walk>|<stretch_word> tout[e] seul[e]|pas) [il y a <duration>]"
        - "((j'ai fait|je viens de faire) <some> <stretch>|(je (reviens|rentre)|[je suis] (de retour|revenu[e])|retour) <de> <some> (<pause_noun>|<walk>|déjeuner|marcher|me promener|prendre l'air))"
        - "(note|enregistre|compte|ajoute|marque|valide)<r> [moi] ([ça comme] <some> <pause_noun>|que j'ai (fait|pris) <some> <pause_noun>)"
        - "(je me suis (levé[e]|étiré[e]|dégourdi<e> [jambes]|promené[e]|baladé[e])|je viens de (me lever|m'étirer|me dégourdir [jambes]|marcher|bouger|me promener|prendre l'air)|je viens d'aller (marcher|me promener|faire un tour|prendre l'air)|j'ai (marché|bougé|pris l'air)|je suis (allé[e]|sorti[e]) (marcher|me promener|faire un tour|prendre l'air|(chercher|prendre|boire) un (café|thé|verre d'eau))) [et j'ai (marché|bougé)] [il y a <duration>]"
        - "([ma] pause [est|c'est] (fait[e]|prise|finie|terminée)|remet(s|tre) [mon] (compteur|temps assis) à zéro|réinitialise<r> [mon] temps assis)"
    sitting_time:
      say: [depuis combien de temps je suis assis]
      templates:
        - "[tu sais|sais tu|me dire|savoir|je me demande] ([est ce que] [ça fait|cela fait|il y a|depuis] <how_long> [ça fait] [est ce] [que] <sat>|<sat> [depuis] <how_long>)"
        - "[tu sais|me dire|savoir] ((à quand remonte|de quand date|c'était quand|quand était|[ça fait] combien de temps [s'est écoulé] depuis) <last_break>|<last_break> (c'était|remonte à|date de) quand|(quand|à quelle heure) [est ce que] ((j'ai|ai je) (fait|pris) (<last_break>|une pause)|(je me suis|me suis je) (levé|assis)[e]) [[pour] dernière fois])"
        - "([quel est|c'est quoi|donne moi|me (dire|donner)|où en est] [mon] temps (assis[e]|passé assis[e]|d'assise|en position assise)|combien de temps ([j'ai|ai je] passé assis[e]|assis[e]|sans (pause|bouger))|j'ai passé combien de temps assis[e])"
    later:
      say: [pas maintenant, encore cinq minutes]
      templates:
        - "(pas encore|plus tard|dans <duration>|(reviens|repasse|on verra [ça]) (plus tard|dans <duration>)|(reporte|repousse|snooze)<r> [ça] [<de> <duration>|à plus tard])"
        - "(encore <duration>|<duration> de plus|(donne|laisse|accorde)[z] moi [encore] <duration>)"
    stop:
      say: [stop]
      templates: ["(stop|arrête[z|r] [ça|tout])"]
    enough:
      say: [ça suffit]
      templates:
        - "([ça] suffi(t|ra) [comme ça]|[c'est|j'en ai] assez|c'est (tout|bon)|(on|j) arrête [ici]|on s'arrête|annule<r> [ça|tout]|laisse[z] tomber)"
        - "(aïe|ouille|(ça|<this_one> [ça]) [me] fait [trop] mal [(au|à|aux) <body>]|j'ai [trop] mal|(j'en|je n'en) peux plus|(j'y|je n'y) arrive (pas|plus))"
    done:
      say: [c'est fait, terminé]
      templates: ["(<go_on> ([c'est|j'ai] (fini|terminé)|[c'est|je l'ai|j'ai] fait)|ça y est)"]
    hold_on:
      say: [attends]
      templates:
        - "[oui|ok] (attend(s|ez) [une (seconde|minute)|(deux|2) (secondes|minutes)]|un (instant|moment)|une (seconde|minute)|(deux|2) secondes|pause [une (seconde|minute)])"
    carry_on:
      say: [on continue]
      templates: ["<go_on> (on (continue|reprend)|continuons|reprenons|continue[z|r]|reprend(s|re)|reprenez|reprise|on peut (continuer|reprendre)|[je suis] prêt[e])"]
    repeat_cue:
      say: [répète, qu'est-ce que tu as dit]
      templates:
        - "((répète<r>|redi(s|re|tes)) [moi] [ça|consigne|<this_one>]|qu'est ce que (tu as|t'as|vous avez) dit|(tu as|t'as|vous avez) dit quoi|(tu disais|vous disiez)|c'était quoi|(j'ai|je n'ai) pas [bien] (compris|entendu)|encore une fois|pardon|comment|quoi|hein)"
    lift:
      say: [remets tout comme avant]
      templates: ["remet(s|tez) [tout] comme avant"]
    fine:
      say: [je vais bien]
      templates: ["(je (vais|me sens) [très] bien|je (suis|me sens) en [pleine] forme)"]
    accept:
      say: [oui]
      templates: ["([pardon] oui|ouais|ok|d'accord|volontiers|bien sûr|je veux bien|avec plaisir|pourquoi pas|bonne idée|ça marche|entendu|carrément|allez|oui [je suis] prêt[e]|<go_on> (vas y|allez y|allons y|on y va|c'est parti|go)|(lis|lisez) [moi])"]
    decline:
      say: [non]
      templates: ["(non|nan|pas (besoin|peine)|ce n'est pas peine|c'est pas peine|inutile|sans façon|non ça (ira|va))"]
    dismiss_reminder:
      say: [pas cette fois]
      templates: ["(pas (cette fois|ce coup) [ci]|pas aujourd'hui|une (autre|prochaine) fois|je passe [mon tour]|[j'ai|je n'ai] pas (envie|temps)|je préfère pas)"]
  # A reply with two forms gives the second during quiet hours.
  replies:
    okay: D'accord.
    already_stretching: [Des étirements sont déjà en cours., Déjà en cours.]
    not_stretching: [Aucun étirement n'est en cours., Rien en cours.]
    not_resting: [Le mode repos n'est pas actif., Rien à changer.]
    skip_cue: D'accord.
    pause_stretch: ["En pause. Quand vous voudrez, dites : on continue.", En pause.]
    avoid_exercise: [D'accord. Je ne proposerai plus cet exercice., D'accord.]
    not_an_exercise: Cette consigne est l'une des vôtres, je peux seulement la passer.
    nothing_left: Il ne reste aucun exercice, une fois retirés ceux que vous évitez.
    own_cues_and_shape: Une séance personnelle garde ses consignes et sa durée.
    bad_stretch_duration: Les étirements peuvent durer d'une à 15 minutes.
    no_end_to_remind_at: Pour un rappel à la fin, précisez la durée.
    fine: "Tant mieux. Quand vous voudrez, dites : {sentence}."
    already_longest: La durée est déjà au maximum.
    extend_rest_for: "Encore {duration} de calme."
    rest_open_ended: Du calme jusqu'à ce que vous y mettiez fin.
    rest_in: "{area}, entendu. Reposez-vous."
    rest_in_open_ended: "{area}, entendu. Du calme jusqu'à ce que vous y mettiez fin."
    check_on_me: "Je prendrai de vos nouvelles vers {time}."
    stop_sips: [D'accord. Plus de rappel pour boire cette fois-ci., D'accord.]
    no_check_in: Je ne pourrai pas prendre de vos nouvelles avant la fin du moment de calme.
    medical_question: Je ne peux pas donner d'avis médical. Adressez-vous à un professionnel de santé.
    clear_calendar: Voulez-vous que je lise votre agenda, pour que vous puissiez annuler ce qu'il faut ?
    no_calendar: Aucun agenda n'est configuré pour vous dans Respite.
    calendar_failed: Je n'ai pas pu lire votre agenda.
    calendar_empty: Il n'y a plus rien à votre agenda aujourd'hui.
    calendar: "Il reste aujourd'hui : {events}."
    calendar_partial: "Il reste aujourd'hui : {events}. Je n'ai pas pu lire tous les agendas."
    event: "{title} à {time}"
    event_now: "{title}, en ce moment"
    event_all_day: "{title}, toute la journée"
    stop_quiet_hours: Les heures calmes sont terminées.
    quiet_for: "Du calme pendant {duration}."
    quiet_until: "Du calme jusqu'à {time}."
    lasting_for: "C'est noté pour {duration}."
    lasting_until: "C'est noté jusqu'à {time}."
    state_focus: [D'accord. Moins de rappels pendant que vous vous concentrez., D'accord.]
    state_meeting: [D'accord. Les rappels attendront., D'accord.]
    state_study: [D'accord. Les rappels sont réglés pour l'étude., D'accord.]
    state_casual: [D'accord. Les rappels seront doux., D'accord.]
    state_normal: [D'accord. Retour aux rappels habituels., D'accord.]
    state_auto: [D'accord. Je me fie à vos capteurs., D'accord.]
    set_profile: ["Profil {profile} activé.", D'accord.]
    pause_reminders: [Les rappels sont suspendus jusqu'à ce que vous les repreniez., Suspendus.]
    pause_reminders_for: ["Les rappels sont suspendus pendant {duration}.", "Suspendus pendant {duration}."]
    pause_reminders_until: ["Les rappels sont suspendus jusqu'à {time}.", "Suspendus jusqu'à {time}."]
    resume_reminders: [Les rappels reprennent., D'accord.]
    day_off: [Plus aucun rappel aujourd'hui., D'accord.]
    snooze_for: "Je vous le rappelle dans {duration}."
    snooze_until: "Je vous le rappelle à {time}."
    no_reminder_for: "Aucun rappel pendant au moins {duration}."
    no_reminder_until: "Aucun rappel avant {time}."
    snooze_while_off: "Les rappels sont arrêtés pour le moment, il n'y en aura donc pas. Vous pouvez dire : reprends les rappels."
    snooze_while_quiet: Il n'y a pas de rappel pendant les heures calmes.
    snooze_off_hours: Il n'y a pas de rappel en dehors des heures de travail.
    log_break: [C'est noté. Le compteur repart de zéro., C'est noté.]
    sitting_time: ["Vous êtes en position assise depuis {duration}.", "{duration}."]
    assumed_time: ["Je ne vois pas votre bureau. Mon compteur en est à {duration}.", "Au compteur : {duration}."]
    just_sat_down: [Vous avez pris place il y a moins d'une minute., Moins d'une minute.]
    not_sitting: [Je ne compte pas de temps assis en ce moment., Compteur à l'arrêt.]
    who: "C'est pour qui ? Ajoutez votre nom, comme ceci : {sentence}."
    who_by_name: C'est pour qui ? Donnez son nom.
    timed: "{sentence} pendant {duration}"
    ended: "{sentence} jusqu'à {time}"
    untimed: "{sentence} jusqu'à nouvel ordre"
    placed: "{sentence} dans {area}"
    named: "c'est {name}, {sentence}"
    unknown_person: Je ne connais personne de ce nom.
    unknown_routine: Vous n'avez pas de séance de ce nom.
    unknown_area: "Je ne connais pas de pièce appelée {area}."
    unclear_area: "Plusieurs pièces s'appellent {area}. Utilisez un nom qui n'en désigne qu'une."
    two_lengths: Cela peut durer un temps donné ou jusqu'à ce que vous y mettiez fin, mais pas les deux.
    not_allowed: "Vous ne pouvez pas faire cela pour {name}."
    bad_duration: "Cette durée ne convient pas. Le maximum est de {duration}."
    nobody: Je ne sais pas pour qui c'est.
  words:
    profiles: {balanced: équilibré, focus: concentration, study: étude, gentle: doux, custom: personnalisé}
    days: ["{count} jour", "{count} jours"]
    hours: ["{count} heure", "{count} heures"]
    minutes: ["{count} minute", "{count} minutes"]
    seconds: ["{count} seconde", "{count} secondes"]
    between_units: " et "
    between_events: " ; "
    # The time comes first, so that "à", "vers" and "avant" suit every form.
    days_ahead: ["{time}", "{time} demain", "{time} {weekday}"]
    weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
    time: "{hour} h {minute:02}"
    time_on_the_hour: "{hour} h"
