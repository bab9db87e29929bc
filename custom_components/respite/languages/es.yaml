# What Respite says and shows in Spanish. en.yaml explains the keys.
#
# It says "tú", in words that Spain and Latin America share, and gives the listener no gender.

name: Español
seconds_per_character: 0.075
work_rooms: oficina|despacho|estudio|escritorio|trabajo
bedrooms: dormitorio|rec[aá]mara|alcoba|habitaci[oó]n|cuarto(?! de (ba[ñn]o|estar|lavado))
# Transcribers and typists often leave accents out.
same_letters: [áéíóúü, aeiouu]

lines:
  opening_standing: Cinco minutos de pie. ¿Empezamos?
  opening_seated: Cinco minutos de estiramientos en la silla. ¿Empezamos?
  opening_quick: Dos minutos de estiramientos. ¿Empezamos?
  opening_mixed: "{minutes} minutos de estiramientos. ¿Empezamos?"
  opening_mixed_one: Un minuto de estiramientos. ¿Empezamos?
  opening_mixed_seconds: "{seconds} segundos de estiramientos. ¿Empezamos?"
  opening_mixed_and_seconds: "{minutes} minutos y {seconds} segundos de estiramientos. ¿Empezamos?"
  opening_custom: Es hora de tus estiramientos. ¿Empezamos?
  stretch_finished: Ya puedes volver a lo tuyo.
  stretch_stopped: De acuerdo.
  stretch_title: Pausa para estirar
  stretch_step: "{title} · {number} de {count} · {seconds} s"
  stretch_paused: Estiramiento · en pausa
  nothing_left: Sin los ejercicios que evitas, no queda ninguno.
  stretch_spares_media: El altavoz no habla, porque perdería lo que está reproduciendo.
  reminder_title: Hora de un descanso
  reminder_question: ¿Estiramos ahora?
  test_line: Soy Respite. Así sonarán tus recordatorios.
  nudge_title: Una sugerencia
  announcement_title: Anuncio
  sip_title: Una nota
  reminder_channel_title: Recordatorios de Respite
  stretch_channel_title: Estiramientos de Respite
  urgent_channel_title: Anuncios urgentes de Respite
  silent_channel_title: Notificaciones silenciosas de Respite
  button_stretch: Estirar ahora
  button_snooze: Posponer 10 min
  button_done: Hecho
  button_skip: Saltar
  button_stop: Detener
  button_pause: Pausar
  button_resume: Reanudar
  button_yes: Sí
  button_more: Más reposo
  rest_started: Entendido. Descansa.
  rest_stopped: De acuerdo. Todo vuelve a la normalidad.
  sip: Toma un poco de agua.
  check_in: ¿Cómo te sientes?
  sip_for: "Ofrécele un poco de agua a {name}."
  check_in_for: "Mira cómo está {name}."
  back_question: ¿Vuelves hoy a tu escritorio?
  recap_title: Un rato de silencio
  recap_lights_one: "{count} luz atenuada al {percent} %."
  recap_lights_other: "{count} luces atenuadas al {percent} %."
  recap_players_one: "Volumen más bajo en {count} reproductor."
  recap_players_other: "Volumen más bajo en {count} reproductores."
  recap_cap: "Volumen limitado al {percent} %."
  recap_speech_rate: La voz va un poco más lenta.
  recap_quiet: "Fin de las horas de silencio: {time}."
  recap_quiet_open_ended: Horas de silencio hasta que las desactives.
  recap_next_sip: "Próximo recordatorio de agua: {time}."
  recap_missed_sip: "{time}: Toma un poco de agua."

cues:
  neck: Gira con suavidad el cuello, y luego los hombros, durante cuatro respiraciones lentas.
  reach: Sube los brazos e inclínate a cada lado durante dos respiraciones.
  hips: Con las manos en la cadera, dibuja círculos lentos durante cinco respiraciones.
  legs: Adelanta un talón y estira con calma pantorrilla y muslo, tres respiraciones por lado.
  chest: Lleva los hombros atrás y abre el pecho durante tres respiraciones profundas.
  walk: Camina por la habitación, soltando brazos y piernas, durante seis respiraciones.
  breath: Haz una última respiración profunda y vuelve sin prisa a tu escritorio.
  seated_neck: Deja caer los hombros e inclina la cabeza a cada lado durante tres respiraciones.
  seated_reach: Sube un brazo hasta donde te resulte cómodo, tres respiraciones por lado.
  seated_twist: Gira el torso con suavidad hacia cada lado durante tres respiraciones.
  seated_ankles: Gira los tobillos si puedes, o solo descansa, durante cinco respiraciones.
  seated_chest: Lleva los codos atrás y deja que el pecho se abra durante cuatro respiraciones profundas.
  seated_hands: Separa los dedos y gira despacio las muñecas durante cinco respiraciones.
  seated_breath: Apoya las manos y haz una última respiración profunda.
  far_look: Posa la mirada en algo lejano durante cuatro respiraciones lentas.
  slow_blink: Cierra los ojos con suavidad y vuelve a abrirlos, al ritmo de cuatro respiraciones.
  covered_eyes: Cierra los ojos y cúbrelos con las palmas, sin apretar, durante cuatro respiraciones.
  side_glance: Sin mover la cabeza, mira despacio a un lado y al otro durante cuatro respiraciones.
  near_and_far: Alza un pulgar, míralo y luego mira más allá, durante cuatro respiraciones.
  head_turn: Gira la cabeza para mirar por encima del hombro, tres respiraciones por lado.
  chin_tuck: Mira al frente y lleva la barbilla atrás con suavidad durante tres respiraciones.
  chin_drop: Baja la barbilla hacia el pecho y quédate así durante tres respiraciones tranquilas.
  shrug: Sube los hombros al tomar aire y déjalos caer, durante cuatro respiraciones.
  elbow_circles: Tócate los hombros y dibuja círculos lentos con los codos durante cinco respiraciones.
  arm_across: Cruza un brazo por delante del pecho y sujétalo sin forzar, tres respiraciones por lado.
  wall_lean: De pie, con las palmas en la pared, acércate y aléjate durante cinco respiraciones.
  round_and_lift: Con las manos en las rodillas, curva la espalda y enderézala durante cinco respiraciones.
  forward_reach: Entrelaza las manos y llévalas hacia delante durante cuatro respiraciones.
  side_lean: Sujeta el asiento con una mano e inclínate un poco hacia ella, dos respiraciones por lado.
  back_arch: De pie, con las manos en la cintura, inclínate un poco atrás durante tres respiraciones.
  fingers_up: Con un brazo al frente y los dedos arriba, tráelos con calma, tres respiraciones por lado.
  fingers_down: Extiende un brazo y lleva la mano hacia abajo con suavidad, tres respiraciones por lado.
  soft_fists: Cierra los puños sin apretar y abre bien las manos, durante cuatro respiraciones.
  palms_together: Junta las palmas frente al pecho y bájalas un poco durante cuatro respiraciones.
  knee_lift: Desde tu asiento, sube una rodilla y luego la otra si puedes, durante cinco respiraciones.
  pelvic_rock: En tu asiento, mece la cadera adelante y atrás con suavidad durante cinco respiraciones.
  step_back: De pie, da un paso atrás y adelanta la cadera con calma, tres respiraciones por lado.
  side_lift: De pie, apóyate en la mesa y abre un poco una pierna, tres respiraciones por lado.
  knee_straighten: Desde tu asiento, extiende una rodilla si puedes, tres respiraciones por lado.
  heel_rock: Desde tu asiento, sube y baja los talones si puedes, durante cuatro respiraciones.
  heel_raise: De pie, apóyate en la mesa, ponte de puntillas y baja, durante cuatro respiraciones.
  calf_press: De pie ante una pared, lleva un talón atrás y apóyalo bien, tres respiraciones por lado.

# `{minutes}` may be 1, so it never stands before "minutos".
reminders:
  minimal:
    - Hora de un descanso.
    - Una pausa breve.
    - Un poco de movimiento.
    - Estírate un poco.
    - Un respiro.
    - Pausa, cuando puedas.
    - Hombros sueltos.
    - Un alto en la tarea.
    - Alza la vista un momento.
    - Cambio de posición.
    - Suelta el teclado.
    - Un momento para ti.
    - Punto y aparte.
    - text: Un rato de pie.
      seated: Un rato para estirar.
    - text: Un paseo corto.
      seated: Un cambio de aires.
    - text: A estirar las piernas.
      seated: A estirar los brazos.

  friendly:
    - ¿Qué tal un descanso ahora?
    - Termina esa idea y tómate un momento.
    - Lo que estás haciendo seguirá ahí cuando vuelvas.
    - Sin prisa. Haz una pausa cuando te venga bien.
    - ¿Lo dejamos aquí unos minutos?
    - Si quieres, los próximos minutos son para ti.
    - Quizá sea buen momento para prepararte algo de beber.
    - Cuando cierres esta parte, estírate un poco.
    - No pasa nada por dejarlo un rato.
    - ¿Has visto cómo está el cielo?
    - Te propongo un poco de movimiento, a tu ritmo.
    - Anota por dónde vas y date un respiro.
    - También hay sitio en el día para una pausa.
    - text: ¿Y si te levantas un ratito?
      seated: ¿Y si te desperezas un ratito?
    - text: Puede ser agradable caminar un poco.
      seated: Puede ser agradable mirar otra cosa un rato.
    - text: Si tienes ganas, ve a estirar las piernas.
      seated: Si tienes ganas, reclínate y estira los brazos.

  action:
    - Gira los hombros hacia atrás, despacio, durante tres respiraciones.
    - Lleva las manos hacia el techo y bájalas poco a poco.
    - Busca lo más lejano que veas y quédate ahí unas respiraciones.
    - Llena tu vaso de agua.
    - Gira el torso con suavidad a un lado y luego al otro.
    - Deja lo que tengas en las manos y sacúdelas un poco.
    - Acerca una oreja al hombro y después cambia de lado.
    - Abre los brazos y toma aire sin prisa.
    - Guarda en su sitio una cosa del escritorio.
    - Entrelaza los dedos y empuja las palmas hacia delante.
    - text: Ponte de pie y respira hondo, con calma.
      seated: Alarga la espalda y respira hondo, con calma.
    - text: Camina hasta la ventana y mira qué hay fuera.
      seated: Gírate hacia la ventana y mira qué hay fuera.
    - text: Pasea despacio por la habitación.
      seated: Dibuja círculos lentos con los brazos.
    - text: Levántate y balancéate de un lado a otro.
      seated: Balancea el torso de un lado a otro.
    - text: Ponte de puntillas y baja despacio.
      seated: Sube los hombros y bájalos despacio.
    - text: Camina hasta otra habitación y quédate allí un rato.
      seated: Aparta el trabajo y dedica un rato a otra cosa.

  cute:
    - En tu lugar, un gato ya se estaría desperezando.
    - El teclado pregunta si hay tiempo para una siesta.
    - La ventana tiene función a esta hora, y la entrada es libre.
    - Tu taza sueña con una excursión a la cocina.
    - Haz como los girasoles y busca un momento la luz.
    - Tómate un descanso, que yo te guardo el sitio.
    - Hasta el reloj se toma un respiro entre tic y tac.
    - Tus hombros quieren bailar una lenta.
    - Noticia de última hora, un perezoso ha cambiado de rama.
    - Estírate como un pulpo, con los brazos que tengas a mano.
    - En algún lugar, una capibara no hace nada. Puedes acompañarla.
    - Llegamos al entreacto. La obra sigue después.
    - Puede que haya por ahí una nube con forma de algo.
    - text: Se abre el turno de caminar como un pingüino.
      seated: Se abre el turno de aletear como un pingüino.
    - text: Ponte de pie como un flamenco. Se permite usar las dos patas.
      seated: Mira alrededor como un búho. No hace falta la vuelta entera.
    - text: Tus zapatos preguntan cuándo es el paseo.
      seated: Tus dedos quieren tocar unas castañuelas invisibles.

  informative:
    - "Vas por el minuto {minutes}."
    - "Minutos en el escritorio: {minutes}."
    - "Este es el minuto {minutes} sin pausa."
    - "La cuenta va por el minuto {minutes}. Con un descanso vuelve a cero."
    - "Por si quieres saberlo, estamos en el minuto {minutes}."
    - "Un dato: minuto {minutes} frente al escritorio."
    - Llevas un buen rato en el mismo sitio.
    - "Ya pasó el minuto {minutes}. Aquí cabe una pausa."
    - "Minuto {minutes}. Este tramo podría acabar con un estiramiento."
    - "Estamos en el minuto {minutes}. Si quieres, hay estiramientos guiados."
    - "Minutos desde que empezaste: {minutes}."
    - Más o menos ahora toca un descanso.
    - La cuenta sigue hasta que hagas una pausa.
    - Un descanso corto también cuenta.
    - text: "Minuto {minutes} en la silla. Podrías ponerte de pie un rato."
      seated: "Minuto {minutes} en el mismo lugar. Podrías cambiar de posición."
    - text: "El contador marca el minuto {minutes}. Podrías dar un paseo."
      seated: "El contador marca el minuto {minutes}. Un estiramiento guiado lo reinicia."

  firm:
    - Ha pasado mucho rato. Por favor, tómate un descanso ahora.
    - Haz una pausa aquí y muévete unos minutos, por favor.
    - Ahora sí, es momento de un descanso de verdad.
    - Guarda lo que estás haciendo y déjalo unos minutos.
    - "Ya es el minuto {minutes} en el escritorio. Por favor, haz una pausa."
    - Antes de empezar otra cosa, tómate un descanso.
    - Déjalo en este punto. Es hora de estirarse.
    - text: Por favor, levántate ahora y muévete un poco.
      seated: Por favor, cambia de posición ahora y estírate.
    - text: Llevas mucho tiempo en la silla. Es hora de levantarse.
      seated: Llevas mucho tiempo en el mismo lugar. Es hora de moverse.
    - text: Deja todo un momento y camina un poco.
      seated: Deja todo un momento y suelta los hombros.

  before_meeting:
    - Pronto tienes una reunión. Es buen momento para una pausa.
    - Antes de la reunión da tiempo a estirarse.
    - Se acerca una reunión. Podrías llenar tu vaso antes.
    - text: Falta poco para tu reunión. Ponte de pie un momento.
      seated: Falta poco para tu reunión. Mueve los hombros un momento.
    - text: ¿Un paseo corto antes de la reunión?
      seated: ¿Unas respiraciones lentas antes de la reunión?

  after_meeting:
    - Terminó la reunión. Tómate unos minutos.
    - Entre la reunión y lo siguiente cabe un estiramiento.
    - Las notas de la reunión pueden esperar a después del descanso.
    - text: Ahora que acabó la reunión, es buen momento para levantarse.
      seated: Ahora que acabó la reunión, es buen momento para moverse.
    - text: Después de la reunión, quizá un paseo tranquilo.
      seated: Después de la reunión, quizá un vistazo por la ventana.

  raise_desk:
    - Podrías subir el escritorio un rato.
    - ¿Qué tal trabajar un poco con el escritorio arriba?
    - Quizá sea buen momento para subir el escritorio.
    - El escritorio lleva un rato abajo. Súbelo, si quieres.

nudges:
  eyes:
    - Mira a lo lejos durante unas respiraciones.
    - Deja que la vista se pose en algo lejano.
    - Mira un momento por la ventana.
    - Busca el rincón más lejano y parpadea despacio.
  water:
    - ¿Un sorbo de agua?
    - Buen momento para beber algo.
    - ¿Tienes agua a mano?
    - Bebe un poco, si quieres.
  sit_down:
    - Podrías bajar el escritorio y sentarte un rato.
    - El escritorio lleva un rato arriba. Siéntate, si quieres.
    - Cuando quieras, puedes volver a sentarte.

plain:
  [pausa para estirar, pausa activa, necesito un descanso, empieza un estiramiento rápido, detén el estiramiento,
   siguiente estiramiento, activa el modo reposo, desactiva el modo reposo, activa las horas de silencio,
   desactiva las horas de silencio, activa el modo concentración, estoy en una reunión, estoy trabajando como siempre,
   pausa los recordatorios, reanuda los recordatorios, hoy sin recordatorios, pospón el recordatorio, acabo de hacer una pausa,
   cuánto tiempo llevo sin levantarme]

voice:
  numbers: es
  spaced: true
  # Articles are passed over, so "la mañana" (morning) is kept apart from "mañana" (tomorrow) here.
  # "Cuarto" is also the ordinal of four.
  spellings:
    {de la mañana: am, por la mañana: am, en la mañana: am, de la madrugada: am, a m: am, p m: pm, manana: mañana,
     12 de la noche: medianoche, doce de la noche: medianoche, y cuarto: y quince, y un cuarto: y quince, menos cuarto: menos quince,
     más tarde: luego, más tardecito: luego, en un rato: luego, en un ratito: luego, dentro de un rato: luego, dentro de un ratito: luego,
     al rato: luego, al ratito: luego, en un momento: luego, más adelante: luego, en otro momento: luego, ahorita: ahora, ahora mismo: ahora,
     okay: ok, okey: ok, horita: hora, horitas: horas, minutito: minuto, minutitos: minutos, descansito: descanso, pausita: pausa,
     vueltita: vuelta, vueltecita: vuelta, paseíto: paseo, podés: puedes, acá: aquí}
  skip:
    [el, la, los, las, unos, unas, eh, em, mmm, por favor, porfa, porfavor, porfis, ya, muy, súper, bastante, realmente, totalmente,
     completamente, simplemente, un poco, un poco de, un poquito, un poquito de, un rato, un ratito, un momentito, por fin,
     aproximadamente, más o menos, temporalmente, actualmente, justo, recién, en este momento, de verdad]
  anything:
    longest: 3
    never: ["no", nunca, mañana, ayer, luego, después, hasta, durante, "y", pon, enciende, apaga, sobredosis, veneno, lejía, respirar,
            pecho, sangre, demasiado, demasiadas, morir, "911", "112", ambulancia, emergencia, urgencias, policía, próxima, próximo, a,
            lunes, martes, miércoles, jueves, viernes, sábado, domingo, am, tarde, noche, hoy, min, minuto, minutos, hora, horas]
  lists:
    number: {"[un] par de": 2, "medi(o|a)": 0.5, "[un] cuarto de": 0.25, "(tres|3) cuartos [de]": 0.75}
    range: {"(a|o|u)": 0}
    half: {am: am, "(pm|(de|por|en|de esta|esta) tarde|del mediodía)": pm, "(de|por|en|de esta|esta) noche": night}
    shift: {y media: 30, "menos (cinco|5)": -5, "menos (diez|10)": -10, "menos (quince|15)": -15, "menos (veinte|20)": -20,
            "menos (veinticinco|25)": -25}
    before: {"(cinco|5) para": -5, "(diez|10) para": -10, "([un] cuarto|quince|15) para": -15, "(veinte|20) para": -20}
    at: {mediodía: 720, medianoche: 0}
    days: {"mañana [am|temprano]": 1, pasado mañana: 2}
    morning: {"(la mañana|por la mañana|el amanecer)": 1}
    unit: {"(seg|segundo[s])": 1, "(min[s]|minuto[s])": 60, "(h|hr[s]|hora[s])": 3600, "día[s]": 86400, "semana[s]": 604800}
    profile: {"(equilibrad(o|os)|balancead(o|os)|estándar|normal[es]|predeterminado|por defecto)": balanced,
              "(concentración|concentrado|enfoque|foco)": focus, "(estudio|estudiar|estudiante)": study,
              "[más] (suave[s]|tranquilo[s]|ligero[s]|gentil)": gentle, "personalizado[s]": custom}
    mild: {suave: gentle, "(equilibrado|balanceado)": balanced}
    today: {"(de|por) hoy": today}
    open_ended: {"<until_better>": open_ended}
    body_area: {"(ojos|vista)": eyes, "(cuello|cervicales)": neck, "(hombro[s]|brazos)": shoulders, "(espalda [baja|alta]|lumbares)": back,
                "(muñeca[s]|manos|dedos)": wrists, "cadera[s]": hips, "(pierna[s]|pantorrillas|gemelos|tobillos|pies)": legs}
    routine: {"(variad|mixt)(o|a)[s]": mixed, "(de pie|parad(o|a))": standing, "(sentad(o|a)[s]|(en|de) [mi] silla|sin levantarme)": seated,
              "(rápid(o|a)[s]|cort(o|a)[s]|cortit(o|a)|rapidit(o|a)|breve[s]|exprés)": quick}
  rules:
    # The endings of a request with an -ar verb: activa, activar, active, que actives, activemos, actívame.
    ar: "(a|ar|e|es|emos|amos|as)[me|nos]"
    o: "(o|a)"
    one: "(un|una|otro|otra|mi|mis|algunos|algo de)"
    my: "(mi|mis|tu|tus|este|esta|estos|estas|ese|esa|esos|esas|nuestr(o|a)|tod(o|a)[s] [mis|tus|estos|esos])"
    amount: "({number}|{digits}|{spelled}) [y {number}]"
    duration: "[<amount> [{unit}] {range}] (<amount> {unit}|{unit}) [[y|con] <amount> [{unit}]]"
    hour: "({digits:hour}|{spelled:hour})"
    time: "({at}|({clock} [h|horas]|{before:shift} <hour>|<hour> [{shift}|en punto|h|horas|[y|con] {spelled:minute}|(y|con) {digits:minute}]) [{half}])"
    until: "hasta ({morning:days}|{days} [a <time>]|[eso de|sobre|como] <time> [[de] {days}|de hoy])"
    in: "(en|dentro de|después de|luego de) [como|otros|otra] <duration>"
    later: "(luego|después|<in>)"
    again: "(otra vez|de nuevo|nuevamente)"
    i_am: "(estoy|ando|estamos|me encuentro|{person} está) [ahora|hoy]"
    intend: "(quiero|quisiera|querría|necesito|necesitamos|tengo que|voy a|vamos a|me voy a|debo|debería|me gustaría|me apetece|me provoca|tengo ganas de|[me] toca|[es] (hora|momento) de|hay que|me (vendría|haría|caería) bien|me hace falta|déjame|ayúdame a|me ayudas a|ayudarme a|estoy por|estoy a punto de|intento|estoy (intentando|tratando de))"
    put: "(pon|poner|ponga[s]|poné|pones|pongamos)[me]"
    do: "(haz|hacer|haga[s]|hacé|hagamos|hacemos)[me]"
    start: "((activ|inici|empez|empiez|comenz|comienz|arranc|lanz|ejecut|habilit|us)<ar> [con]|empiece[s]|comience[s]|empecemos [con]|comencemos [con]|enciende|encender|prende[r]|<put> [en [marcha]]|(cambi|pas)<ar> a[l]|entr(a|ar|o) (en|a[l])|(vuelve|volver) a[l]) [ahora]"
    end: "((par|termin|acab|cancel|quit|desactiv|apag|cort|finaliz|anul|deshabilit|dej|sac|cerr|cierr)<ar> [con]|apague[s]|finalice[s]|detén|detener|detenga[s]|detiene[s]|detené|suspende[r]|interrump(e|ir)|(sal|salir|sácame) de[l]|fin de[l]) [ahora|ya]"
    over: "([se] (terminó|acabó|finalizó|ha (terminado|acabado|finalizado)))"
    done: "(terminé|acabé|he (terminado|acabado)|hemos (terminado|acabado)|terminamos|acabamos|acabo de (terminar|acabar))"
    extend: "((alarg|prolong|ampli)<ar>|alargue[s]|prolongue[s]|extiende[me]|extender|extienda[s]|extendé)"
    keep: "(dej<ar>|mantén|mantener|mantenga[s])"
    add: "(añade|añadir|agrega[r]|suma[r]|pon|dale|dame)[le]"
    more: "((otr(o|a)[s]|por otr(o|a)[s]) <duration> [más]|[por|durante] <duration> más|más [tiempo]|otro rato)"
    status: "(<put>|(cambi|marc|pas|actualiz)<ar>) [mi] estado [de trabajo] [a|en|como] [modo]"
    body: "[mi|mis] (piernas|espalda|cuello|hombros|cuerpo|músculos|brazos|cadera[s]|esqueleto)"
    limb: "(<body>|[mi|mis] (pierna|hombro|brazo|codo[s]|rodilla[s]|tobillo[s]|muñeca[s]|pie[s]))"
    zone: "[de[l]|para] [mi|mis] {body_area}"
    areas: "<zone> [[[y] <zone>] [y] <zone>]"
    this_one: "(este|ese) [estiramiento|ejercicio|paso|movimiento]"
    pomodoro: "([sesión [de]|temporizador [de]] pomodoro|temporizador de (concentración|enfoque))"
    kind: "[de] ({routine}|guiad<o>[s]|suave[s]|<duration>)"
    stretch: "[pequeñ<o>|buen|buena|{routine}] ([(sesión|rutina|pausa|descanso|ejercicio[s]|tanda|serie|modo) [{routine}] (de|para|con) [hacer]] (estiramiento[s]|elongación|elongaciones)|(sesión|rutina|pausa|descanso|ejercicio[s]) [{routine}|de <duration>] (de|para) (<move>|movimiento|movilidad)|pausa[s] activa[s]|descanso activo|estirón|estiradita) [<kind>] [<kind>]"
    move: "(estirar[me|se|nos]|elongar|mover(me|se|nos)|desentumecerme|desperezarme|(estirar[me]|mover|soltar|aflojar) (<areas>|<body> [y <body>]))"
    break: "[pequeñ<o>|buen|buena|{routine}] (descanso|pausa|respiro|break|receso|recreo|parón) [{routine}|de <duration>|para (café|comer|caminar)]"
    mildly: "(un poco|un poquito|un pelín|algo|medio|media|ligeramente)"
    ill: "[<mildly>] ((enferm|enfermit|mal|malit|maluch|resfriad|acatarrad|constipad|agripad|engripad|gripos|indispuest|pachuch|congestionad|destemplad)<o>)"
    feel: "(me (siento|encuentro)|me estoy sintiendo|{person} se (siente|encuentra))"
    still: "(todavía|aún)"
    ailment: "[un|una|<mildly> [de]] [leve|liger<o>|pequeñ<o>] (resfriado|resfrío|catarro|constipado|gripe|gripa|fiebre|febrícula|décimas [de fiebre]|tos|mocos|covid|migraña|jaqueca|dolor de (cabeza|garganta)|nariz (tapada|congestionada)|garganta irritada|malestar) [leve|liger<o>]"
    ailments: "<ailment> [y <ailment>]"
    cold: "[un|una|<mildly> [de]] (resfriado|resfrío|catarro|gripe|gripa|covid|tos|mocos|dolor de garganta)"
    better: "([mucho|muchísimo] mejor|[totalmente|completamente] (recuperad|curad|san)<o> [del todo]|bien (del todo|<again>)|como nuev<o>)"
    sick_day: "[mi|un|este] (modo [de] (reposo|descanso|enferm<o>|enfermedad|recuperación|convalecencia|día de (enfermedad|enferm<o>|reposo))|día (de (reposo|enfermedad|enferm<o>|baja)|por enfermedad)|baja por enfermedad|reposo)"
    until_better: "(hasta que ([me] mejore|me (recupere|cure)|(esté|me sienta|me encuentre|me ponga) (bien|mejor)|se me pase|[yo] [te|lo] (diga|avise)|[yo] lo (quite|desactive|pare))|hasta (nuevo aviso|recuperarme|estar mejor)|indefinidamente|sin límite [de tiempo]|por tiempo indefinido)"
    room: "[mi|nuestr<o>] {area}"
    resting: "(descansando|reposando|descansar|reposar|(acostad|tumbad|recostad|echad)<o>|acostarme|tumbarme|recostarme|recuperándome|en cama|(de|en) reposo)"
    quiet: "[<my>] ((hora[s]|horario|periodo|tiempo|modo de horas) (de (silencio|tranquilidad|calma)|silencios<o>[s]|tranquil<o>[s]))"
    drug: "[un|una|otr<o>|algún|alguna|más|este|esta|mi|<amount>] (medicina[s]|medicamento[s]|medicación|pastilla[s]|píldora[s]|comprimido[s]|remedio[s]|jarabe|analgésico[s]|antibiótico[s]|antigripal[es]|antiinflamatorio[s]|antihistamínico[s]|calmante[s]|dosis|ibuprofeno[s]|paracetamol[es]|acetaminofén|aspirina[s]|naproxeno|nolotil|frenadol|gelocatil|tylenol|advil|amoxicilina|omeprazol|vitamina c)"
    drugs: "<drug> [(y|o|con|de) <drug>] [juntos|a vez|al mismo tiempo]"
    for_it: "((para|contra|con|por|si tengo) [este|esta|mi|bajar|quitar|aliviar|calmar] (<ailments>|esto|dolor [de (estómago|barriga|espalda|muelas)]|garganta|cabeza|estómago|congestión|náuseas)|para (mejorar|sentirme mejor|curarme))"
    take: "[me] ((puedo|debo|debería|podría|tengo que|conviene|recomiendas|aconsejas|se puede|hay que|es (bueno|seguro|malo|mejor)|está bien) [volver a] (tomar[me]|mezclar|combinar|usar)|tomo)"
    calendar: "[<my>|resto de [mi|mis]] (calendario|agenda|reuniones|citas|eventos|planes|compromisos|juntas) [de hoy|de [esta] tarde|del día|que tengo]"
    focusing: "[trabajando|bien|full] (concentrad<o>|enfocad<o>|centrad<o>|concentrándome|enfocándome|concentrarme|enfocarme|centrarme) [a tope|al máximo|a fondo|trabajando|en [mi|un|una|este] {anything}]"
    focus: "[modo|sesión|bloque|tiempo|estado] [de] [plena|máxima] (concentración|enfoque|foco|focus|trabajo (profundo|concentrado|intenso)) [total|profund<o>|máxim<o>]"
    meeting: "[un|una|otra|mi|esta|plena] (reunión|reuniones|junta|llamada|videollamada|videoconferencia|conferencia|entrevista|presentación|zoom|meeting|call|webinar) [importante|larga|virtual|online|telefónica|(de|por|en) (trabajo|equipo|zoom|teams|meet)|de <duration>] [con [mi|un|una] {anything}]"
    homework: "[mi|mis] (deberes|tarea[s]|trabajo de (clase|universidad))"
    subject: "[para] [mi|mis|un|una] {anything}"
    study: "[mi|una] (modo|sesión|hora|tiempo) [de] (estudio|estudiar|estudiante)"
    to_move: "((para|de|que|de que) (<move>|levantar(me|se)|descansar|pararme|ponerme de pie|[hacer|tomar] [un|una] (pausa[s] [activa[s]]|descanso[s])|me (levante|mueva|estire|pare|ponga de pie)|descanse|haga (una pausa|pausas)|movimiento|estiramiento[s]|postura|sedentarismo|estar sentad<o>|respite))"
    reminders: "[<my>|más] ((recordatorio[s]|aviso[s]) [{today}] [<to_move>]|(alertas|notificaciones) <to_move>)"
    reminder: "[mi|este|ese|próximo|siguiente] (recordatorio[s]|aviso[s]) [<to_move>]"
    reminding: "(avisar|recordar|molestar|interrumpir)[me][lo] [<to_move>|con <reminders>]"
    remind: "(recuérda|recordar|recordá|avísa|avisar|pregúnta|preguntar|dí|decír)me[lo]|me [lo] (recuerdas|avisas|dices|recuerdes|avises)"
    seated: "(sentad<o>|en [mi|esta] silla|(en|frente a[l]|delante de[l]) [mi] (escritorio|ordenador|computador[a]|mesa|pantalla)|sin (levantarme|moverme|descansar|parar|pararme|[hacer|tomar] [un|una] (pausa|descanso))|trabajando)"
    how_long: "[hace|desde hace] (cuánto [tiempo|rato]|cuántos minutos|cuántas horas|qué tanto [tiempo])"
    tell_me: "(dime|decime|me dices|[me puedes] decir[me]|sabes|saber)"
    last_break: "[mi] (último descanso|última pausa|último estiramiento|última vez que me (levanté|moví|paré)|que me (senté|levanté))"
    how_i_am: "((cómo|qué tal) (estoy|sigo|voy|ando|me (siento|encuentro|va))|si (estoy|sigo|me (siento|encuentro)) (bien|mejor))"
  parts:
    filler:
      - "(ok|vale|bueno|pues|bien|oye|oiga|hola|hey|ay|uf|ah|oh|mira|venga|anda|dale|che|a ver|y|pero|que|porque|así que|entonces|también|perdón|perdona|sí|listo|respite|asistente|buenos días|buenas [tardes]|en serio|verdad)"
      - "([muchas] gracias|ahora|todavía|aún|aquí|solo|solamente|nada más|nomás|mejor|<again>|conmigo|para mí|por ahora|de momento|por momento|[por] un momento|por un rato|esta mañana|esta tarde|de una vez)"
      - "((creo|parece|me parece|es|te aviso [de]|que sepas) que|<intend>|(quiero|necesito|me gustaría) que|vamos|podemos)"
    polite:
      - "[me] (puedes|podrías|puede|podría|podemos|podríamos|te importa|te importaría|si puedes|cuando puedas|qué tal si|hazme favor de)"
    reason:
      - "(<i_am>|me siento) (cansad|agarrotad|entumecid|ties|tens|ocupad|liad|contracturad|agotad|list)<o>"
      - "(me duele[n] <body>|tengo <body> (cargad|tens|ties|agarrotad|entumecid|rígid)<o>[s])"
      - "llevo (mucho [tiempo|rato]|demasiado [tiempo]|horas|todo día|toda (mañana|tarde)) <seated>"
      - "(tengo (mucho trabajo|una entrega|[un] examen [mañana]|prisa)|no me (molestes|interrumpas|distraigas)|no molestar|sin (interrupciones|distracciones)|estoy de vuelta|he vuelto|volví)"
      - "((apúnta|anóta|regístra|cuénta)lo|apúntala|anótala|regístrala|me quedo en (casa|cama)|sigo <ill>)"
    today:
      - "[por|para|durante|en|de] (hoy|día de hoy|todo día [de hoy]|[todo] resto del día|lo que (queda|resta) de[l] día|día entero)"
    until: ["<until>"]
    open_ended: ["{open_ended}"]
    duration:
      - "[durante|por|para|en] [próxim<o>[s]|siguiente[s]|otr<o>[s]|como|al menos] <duration> [más|o así]"
    person:
      - "[para|soy|habla|me llamo|de] {person}"
  closed:
    skip: [el, la, los, las, unos, unas, eh, em, mmm, por favor, porfa, porfavor, por fin]
    parts:
      filler:
        - "(ok|vale|bueno|pues|oye|hola|uf|y|así que|respite|buenos días|[muchas] gracias|ahora|ya|esta mañana|otra vez)"
        - "((creo|parece|me parece|es) que|(quiero|necesito|me gustaría) [que]|vamos a)"
      polite: ["[me] (puedes|podrías|puede|podría|podemos)"]
      today: ["[por|para] (hoy|resto del día)"]
      open_ended: ["{open_ended}"]
      # A bare "por tres días" may say how long they have been ill.
      duration: ["(durante|por|para) próxim<o>[s] <duration>"]
      until: ["<until>"]
      person: ["[para|soy|habla] {person}"]
  halts:
    body:
      - '(ojo|oido|espalda|cuello|pecho|cabeza|corazon|hombro|brazo|codo|muñeca|mano|dedo|cadera|pierna|muslo|rodilla|gemelo|pantorrilla|tobillo|pie|columna|lumbar|cintura|costilla|estomago|musculo|articulacion|tendon|nervio|cuerpo|equilibrio)(e?s)?\b'
    device:
      - '\b(temporizador\w*|cuenta (atras|regresiva)|alarmas?|musica|cancion|reproduc\w+|video|programa|tv|tele\w*|radio|aspirador\w*|cortacesped|cortinas?|persianas?|recordatorios?|volumen|luz|luces|ventilador\w*)\b'
    thing:
      - '(puerta|ventana|horno|nevera|lavadora|lavavajillas|secadora|ropa|calefaccion|caldera|impresora|telefono|movil|ordenador|bateria|wifi|paquete|maleta|receta)s?\b'
      - '(coche|autobus|tren|metro|gasolina|lluvia|llover|nieve|planta|perro|gato|tienda|compra|piscina|suscripcion|dinero|cuenta|leche|huevo|pan|harina|sal|sopa|arroz|cafe|cena|comida)s?\b'
    pain:
      - '\b(duel[ea]n?|dol(or\w*|er|iendo|io|ido|ia)|ay+|uy+|au+(ch)?|calambre\w*|tiron\w*|pinchazo\w*|punzada\w*|mare(o|os|ad[oa]|ando\w*|a|e)|vertigo|desmay\w*|molestias?|lastim\w+|daño|lesion\w*|contractura\w*|hormigue\w+|crujid\w+)\b'
      - '\bme (molestan?|tiran?|arde|pincha|falta (el )?aire|ahogo|esta (molestando|matando|tirando)|(he )?torci(do)?)\b'
      - '\bno puedo respirar\b|\bno me (siento|encuentro) (muy |nada )?bien\b|\bme (siento|encuentro) (muy )?(mal|fatal)\b'
      - '\bnauseas\b|\bse me (\w+ )?(durm|dorm|duerm)\w+ (el|la|los|las) <body>|\bno siento (el|la|los|las) <body>'
      - '\b(entumec\w+|adormec\w+|palpit\w+|taquicardia|opresion|asfixi\w+|cuesta respirar|sin (aire|aliento)|dan? vueltas|(siento|estoy) (muy )?debil)\b|\b<body> dormid'
      - '\b(presion|peso|aprieta|oprime|acelera|late) (\w+ ){1,3}(pecho|corazon)\b|\b(pecho|corazon) (\w+ ){0,2}(apretado|oprimido|acelera\w*|late|va)\b'
    stop:
      # "Para" is also "for", so it counts only where a preposition would not stand.
      - '^((ya|no|oye|ok|vale|bueno|mejor|uf|por favor|porfa) )*para\b|\bpara( (ya|ahora|esto|eso|por favor|porfa|un momento|un poco))*$'
      - '\b(parar|pare|pares|paremos|paramos|paralo|parale|deten(te|lo|er|erme|ga|gase)?|stop|basta|suficiente|demasiado|mucho para mi|me rindo|hasta (aqui|aca|ahi)|se acabo|no mas|ya (no|esta bien|estuvo|vale)|dejemoslo|lo dej(o|amos)|dejarlo|dejalo (ya|ahi|aqui|asi)|termina(lo| ya)|cortalo)\b'
      - '^(alto|espera(te)?)\b|\bno (puedo|quiero) (mas|seguir|continuar|hacer\w*|con)\b|\bno (puedo$|aguanto|doy mas|sigas|sigo)'
    unless:
      - '\bno (pares|te detengas|quiero parar)\b'
    not_pain:
      - '^(por favor )?(pon(me)?|reproduce|quien (canta|escribio)|como se (dice|escribe)) (?!(algo|una?|el|la|los|las|musica|\w+ dolor)\b)(\w+ ){0,2}\w+$|^quien canta .*|^(añade|agrega|apunta) .*? lista\b'
      - '\b((sube|baja) la marea|marea (alta|baja)|(a|de|con) dolores$(?<!con dolores)|(perdon|disculp)\w* (por )?las? molestias?|(que|una) lastima|daño (a|al) (los |las |la )?<thing>)'
    not_stop:
      - '^.*<device>.*'
      - '^(?=(cuando|a que|por que|como|es)\b.*\b<thing>).*?<stop>|^(donde va a parar|cuant\w+ (\w+ es demasiado$|se tarda hasta aqui)|(tenemos|hay) suficiente)|^para (que sirve|cuando|cuant\w+|donde|quien|mañana|hoy)\b'
      - '^(escribe|envia|dile|recuerdame)\b((?! no (puedo|aguanto)).)*?<stop>(?!$)'
      - '\b<thing> (es|esta|son|pesa|cuesta) <stop>|\bhace demasiado \w+ fuera|^espera a que (\w+ ){1,2}<thing>'
      - '<stop> ((el|la|los|las|una?|de|con|dos|hay|queda|funciona) )*<thing>|^(para|parar|pare|deten|detener|detenga) (el |la |los |las )?(?!(ya|esto|eso|ahora|aqui|ahi|para|porfa|todo|rutina|sesion)$)\w+$'
    own:
      - '\bmis? (?!(\w+ ){0,3}(<thing>|\w*<device>))|\b(mis?|me (\w+ ){1,3}(el|la|los|las)) <body>|\b(estira\w+|ejercicios?|postura)\b'
      - '\b(tengo|siento|estoy|noto) (\w+ ){0,3}<pain>|\bme duelen?( mucho| todo)?$|^(ay+|au+(ch)?)\b|\bme (\w+ ){1,2}daño\b'
      - '\bme (siento|encuentro|cai)\b|\b(ambulancia|urgencias|hospital|medico|socorro|ayuda(me)?$)'
  commands:
    start_stretch:
      say: [pausa para estirar, pausa activa, necesito un descanso, empieza un estiramiento rápido, empieza un estiramiento en la silla,
            quiero estirar la espalda, dos minutos para las muñecas]
      suggest:
        plain: pausa para estirar
        standing: empieza un estiramiento de pie
        seated: empieza un estiramiento en la silla
        quick: empieza un estiramiento rápido
        mixed: empieza un estiramiento variado
      unless:
        - '\bayud\w+ a (levantarme|moverme|pararme)\b'  # Someone who cannot get up
      templates:
        - "[<start>|<do>] [mi|mis] (rutina|estiramiento[s]|ejercicios) [de estiramiento[s]] [de|para] [mi|mis] {saved}"
        - "[<start>|<do>|dame|guíame|guiarme|dirígeme|tomar[me]|tomemos|hora de[l]|a|vamos con] [<one>|nuestr<o>] <stretch> [<areas>|(de|para) <body>]"
        - "([<start>|<do>|dame] (<duration> (para|de estiramiento[s])|ejercicios (de|para))|estira[me]|estiremos|estiramos) <areas>"
        - "(sí|vale|ok|dale) ([uno] {routine}|para <areas>)"
        - "(guíame|guiarme|guiar|me guías|dirígeme|acompáñame|ayúdame|ayudarme) (con|en|por|a hacer|para [hacer]|a|durante) ([<one>] <stretch>|<move>)"
        - "[a|<start> a|<do>|levantarme (y|a|para)|pararme (y|a|para)] (<move>|estirémonos|estiremos|movámonos|[nos] estiramos) [<kind>]"
        - "(<intend> [hacer|tomar[me]|darme]|hagamos|hacemos|tomemos|dame|empieza|inicia) (un|una|otro|otra|mi) <break>"
        - "(<intend> (levantarme|pararme) [de silla]|hora del descanso|{person} (quiere|necesita) (estirar[se]|un descanso))"
    stop_stretch:
      say: [detén el estiramiento, ya terminé de estirar]
      templates:
        - "(<end>|olvida|olvídate de[l]|basta de|no más|suficiente[s] [de]|está bien de|se acabó|se acabaron|hasta aquí) [<my>] (<stretch>|ejercicio[s]|rutina)"
        - "((<end>|<done>|basta|suficiente|está bien) de (<move>|hacer <stretch>)|<done> [con] [<my>] <stretch>|<stretch> (<over>|terminad<o>[s])|(estiré|he estirado) [lo] suficiente)"
        - "no (quiero|puedo|voy a) ([seguir|continuar] (estirando[me]|con [<my>] (<stretch>|ejercicios|rutina))|estirar[me] [más]|[hacer] más <stretch>)"
    skip_cue:
      say: [siguiente estiramiento, sáltate este]
      unless: &graver
        - '\bentumecid|\bno (puedo|aguanto) mas\b'  # These must end the stretch
      templates:
        - "[(pas<ar>|vamos|ve|salta) a[l]|dame] ((siguiente|próximo|otro) (estiramiento|ejercicio|paso|movimiento|postura)|(estiramiento|ejercicio) siguiente)"
        - "((salta|sáltate|saltar[te]|saltemos|saltea|omite|omitir|pasa [de]) <this_one>|(salta|sáltate|omite) (estiramiento|ejercicio)|sáltatelo|(pasa|pasemos|vamos) al siguiente|este no [pasa al] siguiente)"
        - "([al] siguiente|(salta[r]|sáltate|omite|omitir) [esto|eso]|(sálta|saltéa|omíte)lo|<this_one> no|no (puedo|quiero) hacer <this_one>)"
    pause_stretch:
      say: [pausa el estiramiento]
      templates: ["((paus<ar>|<put> en pausa) [<my>] (<stretch>|ejercicio[s]|rutina)|<put> [<my>] (<stretch>|ejercicio[s]|rutina) en (pausa|espera))"]
    resume_stretch:
      say: [reanuda el estiramiento]
      templates: ["((reanud|retom|continu)<ar>|sigue|seguir|sigamos|seguimos) ([con] [<my>] (<stretch>|ejercicios)|estirando)"]
    avoid_exercise:
      say: [este nunca más]
      unless: *graver
      templates:
        - "((nunca más|no [me] vuelvas a (poner|dar|incluir)[me]|no quiero (volver a hacer|repetir)|excluye|no [me] (pongas|des|incluyas) más) <this_one>|no [me] (pongas|des|incluyas) <this_one> ([nunca] más|<again>)|<this_one> (nunca más|no [me] lo (pongas [nunca] más|vuelvas a poner)))"
    start_rest:
      say: [estoy enfermo, no me encuentro bien, tengo un resfriado, activa el modo enfermo]
      suggest: activa el modo reposo
      unless:
        - '^(el )?reposo$'  # One word is too little to dim a home for
      templates:
        - "(<i_am>|<feel>|amanecí|me (he puesto|puse|estoy poniendo|levanté|he levantado|desperté|he despertado)|caí|he caído) <ill> [en (casa|cama)|con <ailments>]"
        - "(<feel> [<mildly>] (mal|regular)|(no (<feel>|me siento hoy)|{person} no se (siente|encuentra)) [muy|del todo|demasiado|tan] bien|no (estoy|ando) (muy|del todo) bien [de salud])"
        - "(tengo|{person} tiene|(<i_am>|amanecí|me (levanté|desperté|he levantado)) con|he (cogido|pillado|agarrado|pescado)|[me] (cogí|pillé|agarré|pesqué)|me (dio|ha dado|está dando|agarró)|estoy incubando) <ailments>"
        - "(me (he (resfriado|acatarrado|constipado|enfermado)|resfrié|enfermé|engripé|estoy (resfriando|enfermando))|estoy incubando algo|me duele [un poco] (garganta|cabeza))"
        - "[<start>|necesito|quiero|me tomo|[voy a] tomarme|es] <sick_day> [en <room>] [(durante|por|para|de) <duration>] [en <room>]"
        - "[<start>] <sick_day> en (habitación|cuarto|dormitorio|recámara|pieza) de {person}"
        - "(<keep> <sick_day> [activo|activado|puesto] {open_ended}|<i_am> <ill> en cama en <room>)"
        - "<i_am> <ill> [y|así que] ((necesito|quiero|voy a|déjame) descansar|me quedo en (casa|cama)|[me] (voy|vuelvo) a cama|me voy a acostar|voy a acostarme)"
        - "me quedo en (casa|cama) [hoy] [que|porque] <i_am> <ill>"
    renew_rest:
      say: [sigo enfermo, todavía tengo un resfriado]
      templates:
        - "(([<still>] sigo|{person} [<still>] sigue) [estando] <ill>|(<still> (estoy|ando|<feel>)|{person} <still> está|<i_am> <still>) <ill>|<i_am> <ill> <still>)"
        - "((<still> <feel>|me sigo (sintiendo|encontrando)) [<mildly>] (mal|regular)|(<still> no (estoy|<feel>)|sigo sin (sentirme|encontrarme)) [del todo] (bien|mejor)|no (estoy|<feel>) (bien|mejor) <still>|<still> no me he (recuperado|curado))"
        - "(<still> (tengo|estoy con)|sigo (con|teniendo)|{person} (<still> tiene|sigue con)) <cold>"
    stop_rest:
      say: [ya me siento mejor, quita el modo enfermo]
      suggest: desactiva el modo reposo
      templates:
        - "((<i_am>|<feel>|{person} ya (está|se (siente|encuentra))) [ya] <better>|ya (estoy|<feel>) ([totalmente|completamente|perfectamente] bien|genial|perfect<o>|perfectamente|fenomenal)|me (recuperé|curé|alivié|he (recuperado|curado)) [del todo|por completo])"
        - "(ya no (estoy|<feel>) (<ill>|mal)|ya no tengo <ailment>|se me (pasó|quitó|fue|ha (pasado|quitado|ido)) <ailment>|ya se me (pasó|quitó|ha pasado) (todo|malestar))"
        - "((<end>|ya no necesito) <sick_day>|<sick_day> <over>|<over> <sick_day>)"
    extend_rest:
      say: [alarga el modo reposo, alarga el modo reposo 3 horas, hasta que me sienta mejor]
      suggest: alarga el modo reposo
      templates:
        - "(déjalo|mantenlo|alárgalo|extiéndelo|sigue|<keep> (todo|esto|silencio|<quiet>)) [así|puesto|activo] {open_ended}"
        - "(<extend>|continúa [con]|sigue con) [<more>|<duration>] (<sick_day>|[mi] descanso) [<more>]"
        - "(<add> [otr<o>[s]] <duration> [más] (a[l]|de) (<sick_day>|descanso)|<keep> <sick_day> [activo|activado|puesto] (<more>|<until>))"
        - "(<more> [de] (<sick_day>|descanso)|(descansar|reposar|seguir descansando) <more>|alárgalo|extiéndelo|prolóngalo)"
    move_rest:
      say: [estoy descansando en el dormitorio, pasa el modo reposo al dormitorio]
      templates:
        - "[<i_am>|[me] voy a [estar]] <resting> (en|a[l]) <room>"
        - "([me] voy|me fui|me he ido|me paso|me cambio) a[l] <room> (a|para) <resting>"
        - "((pas|cambi|llev|traslad)<ar>|mueve|mover) <sick_day> a[l] <room>"
    check_on_me:
      say: [pregúntame cómo estoy]
      templates:
        - "[<later>] [vuelve a|ven a|pasa a|acuérdate de] (pregúnta[me]|preguntar[me]|[me] preguntas|me preguntes|ver|mira[r]|ve|revisa[r]|comprueba|comprobar|checa[r]|chequea[r]|fíjate) [<later>|de vez en cuando] <how_i_am> [<later>|de vez en cuando|cada (tanto|rato|<duration>)]"
        - "((estate|está|estar|quédate|mantente) (pendiente|al pendiente|atent<o>) (de|a) mí|(échame|echarme) un (ojo|vistazo)|(vigíla|cuída|revísa|chéca|chequéa|vigilar|cuidar)me|pregunta por mí) [<later>|de vez en cuando]"
    stop_sips:
      say: [deja de recordarme que beba]
      templates:
        - "((deja[r]|para) de (recordarme|decirme|recordarle a {person})|no (me (recuerdes|digas)|le recuerdes a {person}) [más]) ((que beba|beber) [agua]|(que tome|tomar) agua|que me hidrate)"
        - "(<end>|no más|basta de|no quiero [más]) [<my>] (recordatorio|aviso)[s] (de[l] (agua|hidratación)|(de|para) (beber [agua]|tomar agua))"
    start_nap:
      say: [voy a dormir la siesta, me voy a dormir]
      unless: &drowsy
        - '\b(muy|super|bastante|poco|poquito|menos|\w+mente) (dormid|despiert)'  # Drowsy, which may be grave
      templates:
        - "(([me] voy|{person} [se] va) a (dormir|echar|tomar|hacer)[me|se]|me echo|necesito [(dormir|echar|tomar)[me]]|<i_am> (durmiendo|tomando)|[es] hora de) [una|mi|su] (siesta|siestita|siestecita)"
        - "(([me] voy|{person} se va) a [intentar|volver a] dormir[me]|([me] (voy|vuelvo)|{person} se va) a cama|me voy a acostar|voy a acostarme|déjame dormir|<i_am> (durmiendo|dormid<o>)|{person} (duerme|se (durmió|ha dormido|(quedó|ha quedado) dormid<o>)))"
    stop_nap:
      say: [ya desperté]
      unless: *drowsy
      templates: ["(<i_am> despiert<o>|[me] (desperté|he despertado)|me acabo de despertar|acabo de despertar[me]|{person} [se] (despertó|ha despertado)|(<done>|<over>) [mi] siesta)"]
    medical_question:
      say: [qué me tomo, puedo tomar ibuprofeno]
      unless:
        - '\b([5-9]|\d\d+|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veint\w+|\w+nta|cien) (pastillas|pildoras|comprimidos|ibuprofenos?|paracetamol\w*|aspirinas?|calmantes|analgesicos|dosis)\b|\bcuant\w+ (\w+ )?mas\b'  # Perhaps an overdose
      templates:
        - "[<tell_me>] (qué|cuál) [<drug>] (<take>|tomar) [<for_it>]"
        - "[<tell_me>] (qué|cuál) ([<drug>] [me] (es (buen<o>|mejor)|va (bien|mejor)|sirve|ayuda|recomiendas|hago|puedo hacer) <for_it>|<drug> [me] (es (buen<o>|mejor)|recomiendas|conviene|necesito)|es mejor <drugs> [<for_it>])"
        - "[cuándo|cada cuánto [tiempo]|cada cuántas horas|cuántas veces] <take> (<drugs>|algo) [<for_it>|con (alcohol|comida)|en ayunas|al día]"
        - "(cuánt<o>[s] [de] <drug> <take> [al día]|cuánto <take>|(cuál es|qué) dosis [correcta|recomendada|máxima] [de <drug>] [<take>])"
        - "((es (mejor|buen<o>)|[me] (sirve|ayuda|recomiendas)|recomiéndame) <drugs> [<for_it>]|<drugs> (es buen<o>|sirve) <for_it>|(recomiéndame|me recomiendas|hay) algo <for_it>)"
        - "(cómo [me] (bajo|quito|curo|alivio|puedo (bajar|quitar|curar)) <ailment>|(debería|debo|tengo que) (ir al|ver a un) (médico|doctor))"
    clear_calendar:
      say: [despeja mi agenda]
      templates:
        - "((despej|cancel|vaci|borr|limpi|liber|anul|elimin|reprogram|quit)<ar>|suspende[r]) (<calendar>|[mi] (día|tarde)|todo lo (de hoy|que (tengo|tenga|hay)) [hoy] [en <calendar>])"
    read_calendar:
      say: [léeme la agenda]
      # Questions about the calendar are Assist's, or an agent's.
      templates: ["(lee|léeme|leer[me]) [mi] (agenda|calendario)"]
    start_quiet_hours:
      say: [activa las horas de silencio, activa las horas de silencio durante 2 horas]
      # "Dos horas de silencio" has one word for the unit and the name.
      templates: ["([<start>] <quiet>|[<start>] <duration> de silencio)"]
    stop_quiet_hours:
      say: [desactiva las horas de silencio]
      templates: ["((<end>|no más|basta de|no (quiero|necesito) [más]|[se] (acabaron|terminaron)|<over>) <quiet>|<quiet> (<over>|fuera))"]
    extend_quiet:
      say: [alarga las horas de silencio]
      templates:
        - "(<extend> [<more>|<duration>] (<quiet>|silencio) [<more>]|<keep> (<quiet>|silencio) <more>|<add> [otr<o>[s]] <duration> [más] a[l] (<quiet>|silencio))"
        - "[dame] <more> (de silencio|<quiet>)"
    state_focus:
      say: [necesito concentrarme, activa el modo concentración]
      templates:
        - "((<i_am>|<intend> [estar]|sigo) <focusing>|[a] concentrarme|me (tengo que|voy a|quiero|necesito|debo) (concentrar|enfocar)|me estoy (concentrando|enfocando)|me pongo a trabajar en serio)"
        - "((<start>|<status>|<i_am> en|<intend>) [un|una|mi] <focus>|modo [de] (concentración|concentrad<o>|enfoque|foco|focus)|<start> modo concentrad<o>|concentración (total|máxima)|trabajo profundo)"
        - "(<i_am> (trabajando (a fondo|a tope|en algo importante|en serio)|a tope [de trabajo]|metid<o> (de lleno en|en) [mi|un] (trabajo|proyecto|tarea))|(<intend> [poner[me] a]|me pongo a) trabajar (concentrad<o>|a fondo|en serio|sin (distracciones|interrupciones)))"
    state_meeting:
      say: [estoy en una reunión, estoy en una llamada durante 45 minutos]
      unless:
        - '\besta (mañana|tarde|noche)\b|\btengo (\w+ )?\w+ (\w+ )?en (?!zoom|teams|meet)'  # Not now
        - '^(quiero|necesito) (una |otra )?(video)?llamada'  # A call to be placed
      templates:
        - "[<i_am>|sigo|voy a estar|estaré] [metid<o>|ocupad<o>] (en|en medio de|en mitad de) <meeting>"
        - "((entro|entré|he entrado|[<i_am>] entrando|(<intend>|acabo de) entrar|me meto|me (conecto|uno)|me estoy (conectando|uniendo)|<intend> (conectarme|unirme)|[me] voy) (a|en)|tengo [ahora]|empiezo|<i_am> (empezando|atendiendo|dando|teniendo)|voy a (empezar|tener)) <meeting>"
        - "((empieza|empezó|comienza|comenzó|ha empezado|está (empezando|por empezar)|va a empezar) (mi reunión|reunión|junta)|<meeting> (empieza|empezó|ha empezado|está empezando|va a empezar|en curso))"
        - "([<start>|<i_am> en] modo [de] (reunión|llamada|junta)|<status> (reunión|reunid<o>)|<i_am> (reunid<o> [con [mi] {anything}]|al teléfono|hablando por teléfono|presentando))"
    state_study:
      say: [estoy estudiando]
      unless:
        - '\bayud'  # A request for help
      templates:
        - "(<i_am>|sigo|voy a estar) (estudiando|repasando|haciendo <homework>|preparando [un|mi|mis] (examen|exámenes|oposiciones)) [<subject>]"
        - "((<intend> [ponerme a|empezar a|poner a]|me pongo a|me puse a|empiezo a|vuelvo a) (estudiar|repasar|hacer <homework>) [<subject>]|a estudiar|estudiando|(me pongo|<i_am>) con (<homework>|[mis] (apuntes|libros)))"
        - "([<start>|<i_am> en|empiezo|es] <study>|<status> (estudio|estudiando))"
    state_casual:
      say: [solo estoy navegando]
      templates:
        - "[<i_am>] [solo|aquí|nomás|nada más] (navegando|curioseando|chateando|jugando|relajándome|descansando en (ordenador|computadora)|(pasando|matando|perdiendo) (rato|tiempo)|(mirando|viendo|leyendo|revisando) (cosas|cosillas|tonterías|vídeos|youtube|redes [sociales]|noticias|internet|una serie|memes)) [(en|por) (internet|web|red|redes|ahí|ordenador|computadora|compu|youtube)] [sin más|por (gusto|diversión)|tranquilamente|tranquil<o>|sin rumbo]"
        - "([<start>|<i_am> en] (modo|plan) [de] (casual|ocio|relajado|relax|informal)|<status> (casual|ocio|informal)|<i_am> (de (ocio|relax)|relajad<o>)|no estoy (trabajando|haciendo nada (importante|serio))|nada (importante|serio))"
    state_normal:
      say: [estoy trabajando como siempre, terminó la reunión]
      templates:
        - "([<i_am>|sigo] trabajando|trabajo|(vuelvo|volví|he vuelto|regreso|volvemos|de vuelta|voy) a trabajar) (normal[mente]|con normalidad|como (siempre|de costumbre)|de (forma|manera) normal|en modo normal)"
        - "(<i_am> trabajando|(vuelvo|volví|he vuelto|regreso|[estoy] de vuelta|volvemos|volver) (al trabajo [normal|de siempre]|a trabajar|a normalidad|a lo (normal|de siempre)|al (ritmo|modo) normal)|[<start>|<i_am> en] modo [de] [trabajo] (normal|habitual)|<status> (normal|habitual)|<i_am> (con|haciendo) [mi] trabajo (normal|habitual|de siempre)|([estoy] de vuelta|estoy <again>) en [mi] (escritorio|mesa|trabajo)|(he vuelto|volví) (al|a mi) (escritorio|mesa))"
        - "(<over> (<meeting>|<focus>|<study>)|<meeting> (<over>|terminada)|<done> ([con] (<meeting>|<homework>|<study>)|de (estudiar|concentrarme))|(salí|he salido|acabo de salir|salgo|estoy fuera) de <meeting>|colgué)"
        - "(no estoy (en <meeting>|reunid<o>|concentrad<o>|estudiando)|<end> modo [de] (concentración|enfoque|reunión|estudio|ocio|casual))"
    state_auto:
      say: [pon mi estado de trabajo en automático]
      templates: ["(<status> automático|(borra|restablece|reinicia|detecta) [mi] estado de trabajo [automáticamente]|estado [de trabajo] automático|<end> [<my>] <pomodoro>)"]
    pomodoro:
      say: [empieza un pomodoro, empieza un pomodoro de 50 minutos]
      templates: ["[<start>|<do>|vamos con] [<one>] [nuevo] <pomodoro> [de <duration>]"]
    set_profile:
      say: [cambia al perfil suave]
      suggest:
        balanced: cambia al perfil equilibrado
        focus: cambia al perfil de concentración
        study: cambia al perfil de estudio
        gentle: cambia al perfil suave
        custom: cambia al perfil personalizado
      templates:
        - "[<start>|elige|elegir|selecciona[r]|escoge|prefiero|dame] [mi|un] perfil [de <reminders>] [de] {profile} [(para|de|en) <reminders>]"
        - "(<put>|(cambi|pas|ajust|configur|dej)<ar>|<do>) ([mi] perfil [de <reminders>]|<reminders>) [a[l]|en|como] [modo|perfil] [de] {profile}"
        - "([<start>] (modo|ritmo) {mild:profile} [(para|de|en) <reminders>]|(<start>|quiero|prefiero|dame) <reminders> [en modo] {profile}|(cambi|pas)<ar> a[l] {mild:profile})"
    pause_reminders:
      say: [pausa los recordatorios durante 30 minutos, pausa los recordatorios]
      suggest: pausa los recordatorios
      unless:
        # Those that they set elsewhere
        - '\b(cancel|anul)\w+ (todos )?((mis?|el|los|es[et]e?|esos) )?recordatorios?\b(?!.*\b(durante|hasta|por hoy|descanso|pausas?|levantarme|moverme|estirar\w*)\b)'
        - '\b(quit|sac)\w+ (mis?|el) recordatorios?( por favor)?$'
      templates:
        - "(<end>|(paus|silenci|fren)<ar>|calla|basta (de|con)|nada de|no más|sin|cero|fuera|(<put>|deja) en (pausa|silencio)|no (quiero|necesito)|no me (mandes|envíes|des|pongas)|deja de (mandarme|enviarme|darme)|déjame (sin|en paz con)) [<duration>] <reminders>"
        - "((<put>|<keep>) <reminders> (en (pausa|silencio|espera)|apagados|desactivados|pausados)|<reminders> (en pausa|fuera|apagados|desactivados)|(haz una pausa|pausa) (en|a|de|con) <reminders>)"
        - "((deja|dejar|dejes|para|parar) de (avisarme|recordarme[lo]|recordármelo) [<to_move>]|(deja|dejar|para) de (decirme <to_move>|molestarme con <reminders>)|no (quiero|hace falta) que me (avises|recuerdes) [nada] [más] [<to_move>])"
        - "no me ((avises|[lo] recuerdes|vuelvas a (avisar|recordar)) [nada] [más] [<to_move>]|digas [más] <to_move>|(molestes|interrumpas) [más] con <reminders>)"
    resume_reminders:
      say: [reanuda los recordatorios]
      templates:
        - "[vuelve a|volver a|volvé a|vuelvas a] ((reanud|reactiv|activ|retom|restaur|reinici|habilit|continu|recuper)<ar> [con]|enciende|encender|prende[r]|restablece[r]|sigue con|seguir con|devuélveme|<put>) [<again>] [mis|todos] (recordatorios|avisos) [<to_move>]"
        - "([me] (vuelve[s]|volver|volvé|vuelvas|empieza|empezar) a (avisar[me] [<to_move>]|recordarme (<to_move>|pausas|descansos)|(mandar|enviar|dar)[me] <reminders>)|(sigue|seguir) avisándome|puedes (avisarme <again> [<to_move>]|recordarme <again> <to_move>)|que vuelvan <reminders>|quiero <reminders> (<again>|de vuelta)|quita[r] pausa (de|a) <reminders>|<reminders> activados)"
    day_off:
      say: [hoy sin recordatorios, hoy tengo el día libre]
      unless:
        - '\bno (tengo|es|me tomo|estoy de|hoy libro)\b'  # A denial, and no answer of "no"
      templates:
        - "([me tomo|tengo|es|tomarme|me voy a tomar|dame|me tomé] [mi|un] (día|resto del día|hoy) libre|hoy (libro|descanso|no (trabajo|voy a trabajar|estoy trabajando)|es (festivo|feriado|mi día de descanso)|estoy (libre|de vacaciones|de descanso))|no (trabajo|voy a trabajar) [más] [por] hoy|<done> [de trabajar] por hoy|estoy de vacaciones hoy)"
    snooze:
      say: [pospón el recordatorio, avísame otra vez en 15 minutos]
      templates:
        - "(pospón|pospon(e|er|ga|gas)|(aplaz|retras|posterg|atras)<ar>)[me] [<duration>] [mis] (<reminder>|[mi|este|esta] (descanso|pausa)) [[para] luego]"
        - "((<remind>) [<to_move>] (<again> <later>|<again> a <time>|luego|después|<in> <again>)|(<remind>) <to_move> <in> <again>|(vuelve|volver) a (avisarme|recordármelo|recordarme|preguntarme|decírmelo) <later>|vuélvemelo a (recordar|decir) <later>|deja <reminder> para <later>)"
    log_break:
      say: [acabo de hacer una pausa]
      templates:
        - "([me] (hice|tomé|di|tuve|he (hecho|tomado|dado|tenido)|acabo de (hacer|tomar[me]|dar[me]|tener))|{person} (hizo|tomó)) [<one>] (<break>|vuelta|paseo|caminata|<stretch>) [hace <duration>|antes]"
        - "(vengo|vuelvo|volví|he vuelto|regresé|acabo de (volver|regresar)|[estoy] de vuelta) de[l] ([hacer|tomar[me]|dar] [<one>] (<break>|vuelta|paseo|caminata|café)|caminar|pasear|andar|comer|almorzar|descansar|<move>)"
        - "((registr|anot|apunt|marc|cuent|cont)<ar>|añade|agrega) ([<one>|est(e|a|o) [como] [un|una]] <break>|que (hice|tomé|me tomé|he hecho) (un|una) <break>|que descansé)"
        - "((me (levanté|he levantado|acabo de (levantar|parar))|acabo de levantarme|me paré) [de silla|(a|para) (<move>|caminar)|y (caminé|me moví|me estiré)]|[me] (estiré|he estirado) [<body>]|me (moví|he movido)|descansé|he descansado|caminé|he caminado|acabo de (descansar|caminar|<move>)|(salí|fui|he salido|he ido) a (caminar|pasear|andar|dar (una vuelta|un paseo)|<move>)|estuve (caminando|de pie)|(fui|he ido|me levanté) [a] por [un] (café|agua|té)) [hace <duration>]"
        - "(<break> (hech<o>|terminad<o>|tomad<o>)|(<done>|<over>) [mi] (descanso|pausa)|reinicia[r] [mi] (contador|cuenta|tiempo) [de tiempo] (sentad<o>|de descanso))"
    sitting_time:
      say: [cuánto tiempo llevo sin levantarme]
      templates:
        - "[<tell_me>] <how_long> [hace] [que] (llevo|tengo|he estado|estoy|estuve|he pasado|voy|lleva {person}) [aquí] <seated> [<seated>] [seguid<o>[s]]"
        - "[<tell_me>] <how_long> ([hace] [que] (no (me (levanto|muevo|paro|estiro)|descanso|(hago|[me] tomo) (un|una) <break>)|me (senté|levanté))|(ha pasado|pasó|hace|va|llevo) (desde|de) <last_break>|fue <last_break>)"
        - "[<tell_me>] ((cuándo|a qué hora) ((fue|hice|tomé) <last_break>|me (senté|levanté) [por última vez])|desde (cuándo|qué hora) (estoy|llevo) <seated>|[cuál es] [mi] tiempo sentad<o>|llevo cuánto [tiempo] <seated>)"
    later:
      say: [ahora no, cinco minutos más]
      templates:
        - "((ahora|todavía|aún) no [puedo]|no ahora|<later> [me (levanto|muevo|paro)|lo hago]|(<remind>) <later>|(pospón|aplaza|retrasa|posterga|posponer|aplazar)[lo]|déjalo para <later>)"
        - "([dame] (otr<o>[s] <duration>|<duration> más)|dame <duration>)"
    stop:
      say: [para]
      templates: ["(para|pare|parar|detente|detén|detener|páralo|detenlo|alto|stop) [esto|eso]"]
    enough:
      say: [basta]
      templates:
        - "(basta|[es|fue|con eso es] suficiente|no más|hasta aquí|se acabó|eso es todo|cancela[r|lo]|termina[r|lo]|paremos|dejémoslo)"
        - "(au|auch|[esto|eso|<this_one>] [me] duele[n] [mucho] [[en] <limb>]|[esto|eso|<this_one>] me (hace|hice|he hecho) daño|no (puedo|aguanto) más|es demasiado)"
    done:
      say: [hecho, ya terminé]
      unless:
        - '(?<!ya )\besta\b(?! hecho)'  # "Ya" is passed over, and only "ya está" says so
      templates: ["(terminé|acabé|[he] (terminado|acabado)|[está|lo he] hecho|[lo] hice|está)"]
    hold_on:
      say: [espera]
      templates: ["[sí|vale|ok] ((espera[te|me]|espere|aguarda) [un (segundo|minuto)]|un (momento|segundo|segundito|minuto)|paus(a|ar|alo))"]
    # "Listo" is also "done", but taking it so would end the stretch of someone who is ready.
    carry_on:
      say: [seguimos]
      templates: ["[está] (seguimos|sigamos|sigue|seguir|continuamos|continuemos|continúa[r]|reanuda[r]|podemos (seguir|continuar)|[estoy] (list|preparad)<o>)"]
    repeat_cue:
      say: [repítelo, qué has dicho]
      templates:
        - "((repite|repíte(lo|melo)|repetir[lo]) [eso|indicación]|dilo <again>|otra vez|(qué|cómo) (has dicho|dijiste|dices|era|fue eso)|no [te|lo] (entendí|oí|escuché|he (entendido|oído|escuchado))|perdón|cómo|mande)"
    lift:
      say: [deshaz eso]
      templates: ["(deshaz[lo]|deshacer) [eso|esto]"]
    fine:
      say: [estoy bien]
      templates: ["(estoy|<feel>) [totalmente|completamente|perfectamente] bien"]
    accept:
      say: [sí]
      unless:
        - '\bya (vale|esta bien)\b'  # That is enough
      templates: ["([perdón] sí [[estoy] list<o>]|claro [que sí]|vale|ok|dale|va|venga|vamos [allá]|empecemos|empezamos|está bien|por qué no|por supuesto|buena idea|perfecto|de acuerdo|adelante|bueno|hazlo|léela|léelo|léemela|léemelo)"]
    decline:
      say: ["no"]
      templates: ["(no|no hace falta|no es necesario|mejor no)"]
    dismiss_reminder:
      say: [esta vez no]
      templates: ["(esta vez (no|paso)|no esta vez|paso|en otra ocasión|(a|para) próxima|prefiero (no|que no)|no (me apetece|tengo (ganas|tiempo)))"]
  replies:
    okay: De acuerdo.
    already_stretching: [Ya hay un estiramiento en marcha., Ya está en marcha.]
    not_stretching: [No hay ningún estiramiento en marcha., No hay ninguno.]
    not_resting: [El modo reposo no está activo., No está activo.]
    skip_cue: De acuerdo.
    pause_stretch: ["En pausa. Cuando quieras, di: seguimos.", En pausa.]
    avoid_exercise: [De acuerdo. No volveré a incluir ese ejercicio., De acuerdo.]
    not_an_exercise: Esa indicación es tuya, así que solo puedo saltarla.
    nothing_left: Sin los ejercicios que evitas, no queda ninguno.
    own_cues_and_shape: Un estiramiento propio conserva sus indicaciones y su duración.
    bad_stretch_duration: Un estiramiento puede durar de uno a 15 minutos.
    no_end_to_remind_at: Para que te avise al final, dime cuánto dura.
    fine: "Me alegro. Cuando quieras, di: {sentence}."
    already_longest: No se puede alargar más.
    extend_rest_for: "Silencio durante {duration} más."
    rest_open_ended: Silencio hasta que lo desactives.
    rest_in: "{area}, entendido. Descansa."
    rest_in_open_ended: "{area}, entendido. Silencio hasta que lo desactives."
    check_on_me: "Te preguntaré cómo estás hacia {time}."
    stop_sips: [De acuerdo. Esta vez no habrá más recordatorios de agua., De acuerdo.]
    no_check_in: No podré preguntarte antes de que termine el silencio.
    medical_question: No puedo dar consejos médicos. Consulta a un profesional de la salud.
    clear_calendar: ¿Quieres que te lea la agenda para que decidas qué cancelar?
    no_calendar: No tienes ningún calendario configurado en Respite.
    calendar_failed: No pude leer tu agenda.
    calendar_empty: Hoy no tienes nada más en la agenda.
    calendar: "Para hoy te queda: {events}."
    calendar_partial: "Para hoy te queda: {events}. No pude leer todos los calendarios."
    event: "{title}, a {time}"
    event_now: "{title}, ahora"
    event_all_day: "{title}, todo el día"
    stop_quiet_hours: Horas de silencio desactivadas.
    quiet_for: "Silencio durante {duration}."
    quiet_until: "Silencio hasta {time}."
    lasting_for: "Será durante {duration}."
    lasting_until: "Será hasta {time}."
    state_focus: [De acuerdo. Menos recordatorios mientras te concentras., De acuerdo.]
    state_meeting: [De acuerdo. Los recordatorios esperarán., De acuerdo.]
    state_study: [De acuerdo. Ajusto los recordatorios para estudiar., De acuerdo.]
    state_casual: [De acuerdo. Los recordatorios serán suaves., De acuerdo.]
    state_normal: [De acuerdo. Vuelven los recordatorios de siempre., De acuerdo.]
    state_auto: [De acuerdo. Me guiaré por tus sensores., De acuerdo.]
    set_profile: ["Ahora usas el perfil {profile}.", De acuerdo.]
    pause_reminders: [Recordatorios en pausa hasta que los reanudes., En pausa.]
    pause_reminders_for: ["Recordatorios en pausa durante {duration}.", "En pausa durante {duration}."]
    pause_reminders_until: ["Recordatorios en pausa hasta {time}.", "En pausa hasta {time}."]
    resume_reminders: [Los recordatorios vuelven a estar activos., De acuerdo.]
    day_off: [No habrá más recordatorios hoy., De acuerdo.]
    snooze_for: "Te aviso dentro de {duration}."
    snooze_until: "Te aviso a {time}."
    no_reminder_for: "Sin recordatorios durante al menos {duration}."
    no_reminder_until: "No habrá recordatorios antes de {time}."
    snooze_while_off: "Los recordatorios están desactivados, así que no llegará ninguno. Puedes decir: reanuda los recordatorios."
    snooze_while_quiet: En las horas de silencio no hay recordatorios.
    snooze_off_hours: Fuera del horario laboral no hay recordatorios.
    log_break: [Anotado. La cuenta empieza de nuevo., Anotado.]
    sitting_time: ["Llevas {duration} en la silla.", "{duration}."]
    assumed_time: ["No veo tu escritorio. Mi cuenta va por {duration}.", "Mi cuenta: {duration}."]
    just_sat_down: [Te sentaste hace menos de un minuto., Menos de un minuto.]
    not_sitting: [Ahora no estoy contando tiempo en la silla., No estoy contando.]
    who: "¿Para quién es? Añade tu nombre, así: {sentence}."
    who_by_name: ¿Para quién es? Di su nombre.
    timed: "{sentence} durante {duration}"
    ended: "{sentence} hasta {time}"
    untimed: "{sentence} hasta nuevo aviso"
    placed: "{sentence} en {area}"
    named: "soy {name}, {sentence}"
    unknown_person: No conozco a nadie con ese nombre.
    unknown_routine: No tienes ningún estiramiento con ese nombre.
    unknown_area: "No conozco ningún área llamada {area}."
    unclear_area: "Hay más de un área llamada {area}. Usa un nombre que solo tenga una."
    two_lengths: Puede durar un tiempo fijo o hasta que lo desactives, pero no las dos cosas.
    not_allowed: "No puedes hacer eso en nombre de {name}."
    bad_duration: "Esa duración no es posible. El máximo es de {duration}."
    nobody: No sé para quién es.
  words:
    profiles: {balanced: equilibrado, focus: de concentración, study: de estudio, gentle: suave, custom: personalizado}
    # Voices read a figure 1 as "uno", which no noun may follow.
    days: [un día, "{count} días"]
    hours: [una hora, "{count} horas"]
    minutes: [un minuto, "{count} minutos"]
    seconds: [un segundo, "{count} segundos"]
    between_units: " y "
    between_events: "; "
    days_ahead: ["{time}", "{time} de mañana", "{time} del {weekday}"]
    weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
    # One o'clock, then the others.
    time: ["la {hour}:{minute:02}", "las {hour}:{minute:02}"]
    time_on_the_hour: ["la {hour}:00", "las {hour}:00"]
