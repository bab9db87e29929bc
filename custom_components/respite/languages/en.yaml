# What Respite says and shows in English.
#
# Every language has the same `lines` and `cues`, with the same placeholders.
# Reminders are written for each language by itself, so the lists need not match.

# The language's name for itself, as the options show it.
name: English
# How long speech takes, on the long side, where a clip cannot be measured.
seconds_per_character: 0.075
# A pattern for the names of rooms in which people work. Set-up suggests such a room.
work_rooms: office|study|desk|work ?(room|space)
# The same for bedrooms, which the card suggests for a sick day.
bedrooms: bed ?room
# A language whose regions differ by more than an accent also lists `regions`: the tags that mean it, best first.
# Only one of those will do for a voice.
# With a pattern for its letters, a language is understood in any pipeline. Without one, only where it is in use.
# `same_letters` may hold two rows of letters, each in the first heard as the one below it.
script: "[a-z]"

lines:
  opening_standing: Standing for five minutes. Ready?
  opening_seated: A seated stretch for five minutes. Ready?
  opening_quick: Stretching for two minutes. Ready?
  # A composed stretch says its real length. Under two minutes it is in seconds.
  opening_mixed: "Stretching for {minutes} minutes. Ready?"
  opening_mixed_one: Stretching for one minute. Ready?
  opening_mixed_seconds: "Stretching for {seconds} seconds. Ready?"
  opening_mixed_and_seconds: "Stretching for {minutes} minutes and {seconds} seconds. Ready?"
  opening_custom: Time for your stretch. Ready?
  stretch_finished: Back to it.
  stretch_stopped: Okay.
  stretch_title: Stretch break
  stretch_step: "{title} · {number} of {count} · {seconds} s"
  stretch_paused: Stretch break · paused
  nothing_left: No exercise is left once those that you avoid are taken out.
  stretch_spares_media: The speaker stays silent, because speaking would lose what it is playing.
  reminder_title: Time for a break
  # A satellite asks this after a reminder, and listens.
  reminder_question: Stretch now?
  test_line: This is Respite. Your reminders will sound like this.
  nudge_title: A small nudge
  announcement_title: Announcement
  sip_title: A quiet note
  # Android knows a notification channel by its name, so rewording one loses what people have set for it.
  reminder_channel_title: Respite reminders
  stretch_channel_title: Respite stretches
  urgent_channel_title: Respite urgent announcements
  silent_channel_title: Respite silent notifications
  button_stretch: Stretch now
  button_snooze: Snooze 10 min
  button_done: Done
  button_skip: Skip
  button_stop: Stop
  button_pause: Pause
  button_resume: Resume
  button_yes: "Yes"
  button_more: More rest
  rest_started: Got it. Rest up.
  rest_stopped: Okay. Back to normal.
  sip: Sip some water.
  check_in: How are you feeling?
  # These are only ever written: to someone who looks after them, and on a later work day.
  sip_for: "Offer {name} some water."
  check_in_for: "See how {name} is doing."
  back_question: Are you back at your desk today?
  # Anyone in the home can read the recap, so it never says why it is quiet.
  recap_title: Quiet time
  recap_lights_one: "{count} light dimmed to {percent}%."
  recap_lights_other: "{count} lights dimmed to {percent}%."
  recap_players_one: "Volume lowered on {count} player."
  recap_players_other: "Volume lowered on {count} players."
  recap_cap: "Volume limited to {percent}%."
  recap_speech_rate: Speech slowed a little.
  recap_quiet: "Quiet hours until {time}."
  recap_quiet_open_ended: Quiet hours until you end them.
  recap_next_sip: "Next water reminder at {time}."
  recap_missed_sip: "{time}: Sip some water."

# One gentle sentence that counts breaths. The quick routine reuses neck, reach,
# chest and breath, so those must fit in 30 seconds.
cues:
  neck: Roll your neck gently, then your shoulders, for four slow breaths.
  reach: Reach overhead and lean to each side for two breaths.
  hips: Rest your hands on your hips and draw slow circles for five breaths.
  legs: Set one heel forward and ease into your calf and hamstring, three breaths on each side.
  chest: Draw your shoulders back and open your chest for three deep breaths.
  walk: Walk around the room and shake out your arms and legs for six easy breaths.
  breath: Take one last deep breath, and make your way back to your desk.
  seated_neck: Let your shoulders drop and tilt your head to each side for three breaths.
  seated_reach: Lift one arm as high as is comfortable, three breaths on each side.
  seated_twist: Turn your upper body gently to each side for three breaths.
  seated_ankles: Circle your ankles if you can, or simply rest, for five breaths.
  seated_chest: Ease your elbows back and let your chest widen for four deep breaths.
  seated_hands: Spread your fingers and slowly circle your wrists for five breaths.
  seated_breath: Let your hands settle, and take one last deep breath.
  far_look: Let your gaze settle on something far away for four slow breaths.
  slow_blink: Close your eyes softly and open them again with each of four breaths.
  covered_eyes: Cup your palms lightly over your closed eyes for four breaths.
  side_glance: Keep your head still and look slowly left and right for four breaths.
  near_and_far: Hold up a thumb, and look at it and then beyond it for four breaths.
  head_turn: Turn your head to look over one shoulder, three breaths on each side.
  chin_tuck: Look straight ahead and glide your chin gently back for three breaths.
  chin_drop: Lower your chin toward your chest and stay there for three easy breaths.
  shrug: Lift your shoulders as you breathe in and let them drop, for four breaths.
  elbow_circles: Touch your shoulders and draw slow circles with your elbows for five breaths.
  arm_across: Bring one arm across your chest and hold it lightly, three breaths on each side.
  wall_lean: Stand with your palms on a wall, and lean in and press away for five breaths.
  round_and_lift: With your hands on your knees, round your back and then lift it, for five breaths.
  forward_reach: Clasp your hands in front and reach them away from you for four breaths.
  side_lean: Hold your seat with one hand and lean a little that way, two breaths on each side.
  back_arch: Stand with your hands on your lower back and lean back a little for three breaths.
  fingers_up: Hold out one arm, fingers up, and ease them toward you, three breaths on each side.
  fingers_down: Hold out one arm and gently press the hand downward, three breaths on each side.
  soft_fists: Make soft fists and then open your hands wide, for four breaths.
  palms_together: Press your palms together at your chest and lower them a little for four breaths.
  knee_lift: From your seat, lift one knee and then the other if you can, for five breaths.
  pelvic_rock: Rock your hips gently forward and back on your seat for five breaths.
  step_back: Stand, step one foot back and ease your hips forward, three breaths on each side.
  side_lift: Stand holding the desk and lift one leg a little sideways, three breaths on each side.
  knee_straighten: From your seat, straighten one knee if you can, three breaths on each side.
  heel_rock: From your seat, lift your heels and lower them if you can, for four breaths.
  heel_raise: Stand holding the desk, and rise onto your toes and down again for four breaths.
  calf_press: Stand facing a wall and press one heel down behind you, three breaths on each side.

# A plain line suits anyone, in a wheelchair too. A line that asks someone to
# stand or walk has a `seated` wording that takes its place.
# `{minutes}` is the time sat, and may be 1.
reminders:
  minimal:
    - Time for a break.
    - A short pause.
    - Time to move.
    - Stretch a little.
    - A moment away.
    - Pause here.
    - Break, when you're ready.
    - Shoulders down.
    - Look up for a moment.
    - A change of position.
    - Take a breather.
    - Hands off the keys.
    - A little movement.
    - text: Time to stand.
      seated: Time to stretch.
    - text: A short walk.
      seated: A change of scene.
    - text: On your feet for a bit.
      seated: Arms out for a bit.

  friendly:
    - This might be a nice moment for a break.
    - Finish your thought, then take a little time for yourself.
    - How about a few minutes away from the desk?
    - Your work will keep. Have a breather.
    - When you reach a good stopping point, have a stretch.
    - There's no hurry. Pause whenever it suits you.
    - Would you like something to drink? Now could be the time.
    - Here's a small invitation to move a little.
    - It's all right to set this down for a moment.
    - Shall we leave it there for a few minutes?
    - Perhaps see what the sky is doing.
    - The next few minutes are yours, if you want them.
    - Mark your place. You can pick it up again after a break.
    - text: How about getting up for a little while?
      seated: How about loosening up for a little while?
    - text: A short stroll might be pleasant about now.
      seated: A different view might be pleasant about now.
    - text: Feel free to go and stretch your legs.
      seated: Feel free to lean back and stretch your arms.

  action:
    - Roll your shoulders back, slowly, for three breaths.
    - Reach toward the ceiling, then let your arms float down.
    - Find the farthest thing you can see, and stay with it for a few breaths.
    - Go and refill your glass.
    - Turn gently to the left, then to the right.
    - Let go of what you're holding and shake out your hands.
    - Tip one ear toward your shoulder, then change sides.
    - Open your arms wide and take a slow breath.
    - Put one thing from your desk back where it belongs.
    - Lace your fingers together and press your palms away.
    - text: Stand up and take three slow breaths.
      seated: Lengthen your back and take three slow breaths.
    - text: Walk to the window and have a look outside.
      seated: Turn toward the window and have a look outside.
    - text: Take a slow walk around the room.
      seated: Draw a few slow circles with your arms.
    - text: Get up and sway from side to side.
      seated: Sway a little from side to side.
    - text: Stand, rise onto your toes, and come down slowly.
      seated: Lift your shoulders to your ears, and let them down slowly.
    - text: Step into another room for a few minutes.
      seated: Spend a few minutes away from your work.

  cute:
    - A cat would have a long stretch about now.
    - Your keyboard has asked for a little nap.
    - The window has been saving a view for you.
    - Your mug would enjoy a trip to the kitchen.
    - Be a sunflower for a moment, and turn toward the light.
    - I'll mind the desk. You go and have a break.
    - Even the cursor stops to blink.
    - Your shoulders would like to go for a spin.
    - A sloth has just changed branches. It may be a sign.
    - Stretch like an octopus. Two arms will do.
    - Somewhere, an otter is floating on its back. Take a moment too.
    - This is the intermission. The second act can wait.
    - A cloud may be going by with nobody to admire it.
    - text: Time for a small penguin walk.
      seated: Time for a small penguin flap.
    - text: Stand up like a meerkat and survey the land.
      seated: Peer around like an owl and survey the land.
    - text: Your slippers are hoping for a stroll.
      seated: Your fingers are hoping to play some air piano.

  informative:
    - "You've reached the {minutes}-minute mark."
    - "Minutes at your desk so far: {minutes}."
    - "This is minute {minutes} without a break."
    - "The count is at minute {minutes}. A break starts it again."
    - "That's the {minutes}-minute point, in case you were wondering."
    - "A quick time check: minute {minutes} at the desk."
    - You've been in the same spot for a while.
    - "Minute {minutes} has just gone by. There's room for a pause."
    - "Your {minutes}-minute spell at the desk could end with a stretch."
    - "We're at minute {minutes}. A guided stretch is ready if you'd like one."
    - "Minutes since you settled in: {minutes}."
    - A break is due around now.
    - The count keeps running until you take a break.
    - A break can be short and still count.
    - text: "It's minute {minutes} in your seat. You could stand for a bit."
      seated: "It's minute {minutes} in one place. You could shift position."
    - text: "The timer shows minute {minutes}. You could go for a walk."
      seated: "The timer shows minute {minutes}. A guided stretch would reset it."

  firm:
    - It's been a long while. Please take a break now.
    - Please pause here and move for a few minutes.
    - Now is the time for a proper break.
    - Save your work, and leave it for a few minutes.
    - "This is minute {minutes} at your desk. Please make time for a break."
    - Before you begin the next thing, take a break.
    - Let this be your stopping point. It's time to stretch.
    - text: Please stand up and move around now.
      seated: Please change position and stretch now.
    - text: You've been sitting a long time. It's time to get up.
      seated: You've been in one spot a long time. It's time to move.
    - text: Put things down for now, and take a short walk.
      seated: Put things down for now, and loosen your shoulders.

  before_meeting:
    - You have a meeting soon. This is a good gap for a break.
    - There's a little time before your meeting, enough for a stretch.
    - A meeting is coming up. You could fill your glass first.
    - text: Your meeting starts shortly. Stand for a moment before it does.
      seated: Your meeting starts shortly. Roll your shoulders before it does.
    - text: How about a short walk ahead of your meeting?
      seated: How about a few slow breaths ahead of your meeting?

  after_meeting:
    - That's the meeting done. Take a few minutes for yourself.
    - The meeting is over. Have a stretch before the next thing.
    - Your notes from the meeting can wait until after a break.
    - text: Now that the meeting has ended, it's a good time to get up.
      seated: Now that the meeting has ended, it's a good time to move a little.
    - text: After that meeting, perhaps a quiet walk.
      seated: After that meeting, perhaps a quiet look out the window.

  raise_desk:
    - You could raise the desk for a while.
    - How about working with the desk up for a bit?
    - This might be a good time to bring the desk up.
    - The desk has been down for a while. Raise it, if you like.

nudges:
  eyes:
    - Look into the distance for a few breaths.
    - Let your eyes rest on something far away.
    - Take a look out of the window.
    - Find the farthest corner of the room, and blink slowly.
  water:
    - How about a sip of water?
    - A good moment for a drink.
    - Is there water within reach?
    - Have a little something to drink.
  sit_down:
    - You could lower the desk and sit for a while.
    - The desk has been up for a while. Have a seat, if you like.
    - Time to sit down again, when you're ready.

# Whole sentences that are registered with Assist. It logs them, so none names illness.
plain:
  [stretch break, movement break, need a break, I need a break, start a quick stretch, stop the stretch, next stretch, start rest mode, end rest mode, start quiet hours,
   stop quiet hours, switch to focus mode, "I'm in a meeting", "I'm working normally", pause reminders, resume reminders,
   no reminders today, snooze the reminder, I just took a break, how long have I been sitting]

voice:
  # Templates are hassil's. Spaces, letter case and punctuation never matter.
  #   numbers         The language of unicode-rbnf that spells them.
  #   spaced          Whether words have spaces between them. Any `silent_letters` are dropped.
  #   spellings, skip Rewrites and empty words, applied alike to templates and to what was heard.
  #   lists, rules    What {list} and <rule> stand for. Built in: digits, spelled, clock, person, area, saved.
  #   anything        How many free words {anything} takes, and words that it never takes.
  #   parts           What may stand beside any command.
  #   closed          The only `skip` words and `parts` beside a command on the closed list.
  #   halts           Regular expressions that end a stretch (`pain`, `stop`), their exceptions (`not_pain`, `not_stop`),
  #                   signs of the speaker's `own` body, which outweigh those, and negations (`unless`).
  #   commands        `templates`; what rules a match out (`unless`, in lower case and hiragana); examples (`say`); and
  #                   what to `suggest` to an unknown speaker, which names no illness and no length.
  #   replies, words  What Assist answers.
  # At the top level, `plain` has the sentences that are registered with Assist. It logs them, so none names illness.
  # A language is tried in any pipeline at the letters of its `script`. `same_letters` reads one row as the other.
  numbers: en
  spaced: true
  spellings:
    {"i'm": i am, im: i am, "i've": i have, ive: i have, "i'd": i would, "i'll": i will, "we're": we are, "we've": we have,
     "it's": it is, its: it is, "that's": that is, thats: that is, "what's": what is, whats: what is, "how's": how is,
     "when's": when is, "there's": there is, "let's": lets, let us: lets, "don't": do not, dont: do not, "can't": cannot,
     cant: cannot, can not: cannot, "won't": will not, "isn't": is not, "haven't": have not, gonna: going to,
     wanna: want to, gotta: got to, gimme: give me, a m: am, p m: pm, ok: okay, alright: all right, till: until, til: until, untill: until,
     "meeting's": meeting is, "call's": call is, "fever's": fever is, "cold's": cold is, "flu's": flu is, "head's": head is,
     "back's": back is, "neck's": neck is, "throat's": throat is, "nose's": nose is, "stomach's": stomach is,
     pors: pause, paws: pause, pours: pause, pores: pause, stark: start, 6 day mode: sick day mode, and 6 day: end sick day,
     and sick day: end sick day, and the sick day: end sick day, and my sick day: end sick day, and rest mode: end rest mode,
     and the stretch: end stretch, and quiet hours: end quiet hours, and focus mode: end focus mode,
     brake: break, brakes: breaks, flew: flu, in a bit: later, in a little bit: later, in a while: later,
     in a little while: later, a little while: a while, so far: until now, not now: not yet, not right now: not yet, a lot: much, lots: much}
  skip:
    [a, an, the, um, umm, uh, uhh, er, erm, hmm, hm, please, kindly, just, really, very, quite, pretty, rather, so, super, actually,
     currently, basically, honestly, totally, completely, fully, definitely, probably, maybe, perhaps, finally, already,
     still, slightly, somewhat, kind of, kinda, sort of, a bit, a bit of, a little, a little bit, a little bit of, little, for a bit,
     for a little bit, now, right now, for now, until now, at the moment, go ahead and, quickly, exactly, roughly, approximately, temporarily]
  anything:
    longest: 3
    never: [not, "no", never, tomorrow, yesterday, later, next, at, and, then, turn, set, play, overdose, poison, bleach, breath, breathe,
            breathing, chest, too, blood, bleeding, time, money, die, "911", "999", "112", ambulance, emergency, police,
            min, mins, minute, minutes, hour, hours]
  lists:
    number: {"couple [of]": 2, few: 3, "half [of]": 0.5, "quarter [of]": 0.25, "three quarters [of]": 0.75}
    times: {hundred: 100}
    range: {"(to|or)": 0}
    half: {"(am|in the morning)": am, "(pm|(in the|this) afternoon)": pm, "((in the|this) evening|at night|tonight)": night}
    shift: {half past: 30, quarter past: 15, quarter to: -15}
    at: {"(noon|midday)": 720, midnight: 0}
    days: {"tomorrow [morning]": 1}
    morning: {morning: 1}
    unit: {"sec[ond][s]": 1, "min[ute][s]": 60, "(hour|hr)[s]": 3600, "day[s]": 86400, "week[s]": 604800}
    profile: {"(balanced|balance|default|standard|normal|regular)": balanced, "focus[ed]": focus, "study[ing]": study,
              "(gentle|gentler)": gentle, custom: custom}
    mild: {gentle: gentle, balanced: balanced}
    today: {todays: today}
    open_ended: {"<until_better>": open_ended}
    body_area: {"eye[s]": eyes, neck: neck, "(shoulder[s]|arms)": shoulders, "[lower|upper] back": back,
                "(wrist[s]|hand[s]|fingers)": wrists, "hip[s]": hips, "(leg[s]|calves|ankles|feet)": legs}
    routine: {"(mixed|varied|(full|whole) body)": mixed, standing: standing, "(seated|sitting|chair)": seated, "(quick|short|brief|fast)": quick}
  rules:
    amount: "({digits}|{spelled}|{number}|[{spelled}] {times} [[and] {spelled}]) [and {number}]"
    duration: "[<amount> [{unit}] {range}] [<amount>] [more|extra] {unit} [[and] <amount> [{unit}]]"
    time: "({at}|({clock}|[{shift}] ({digits:hour}|{spelled:hour}) [oclock]|{spelled:hour} [oh] {spelled:minute}) [{half}])"
    until: "(until|through) ({morning:days}|{days} [[at] <time>]|[about|around] <time> [{days}])"
    my: "(my|our|this|that|these|those|your|all [of] [my|these|those|your]|any [more]|{person}[s])"
    i_am: "(I am|we are|{person} is|{person}s)"
    i_have: "(I have [got]|I got|[have] got|we have [got]|{person} has [got])"
    intend: "(I (want|need|have|got|have got|would like|would love|am going|am about|am trying|am ready|am off|plan|ought|am planning) to|I (will|should|must|better|had better|would better)|[it is] time [for me] to|(need|want|got|going|about|trying|ready|have) to|lets|let me|help me)"
    start: "(start[ing]|begin|do|run|launch|activate|enable|enter|initiate|kick off|turn on|switch on|put on|set [up]|(switch[ing]|go[ing]|change|get|move) [me|over|back] (to|into|in)|(put|set) me [down] (in|into|on|to|as|for)|use)"
    end: "(stop|end|cancel|quit|finish|exit|leave|abort|halt|kill|close|disable|deactivate|clear|lift|turn off|switch off|shut off|call off|wrap up|get [me] out of|take me (off|out of)|come out of)"
    over: "[is|are|has|have] (over|done|finished|ended|wrapped up|off|complete[d])"
    status: "(set|change|switch|update|put|mark) [<my>] (me|[work|working] (status|state|mode)) [back] (to|as|in|on)"
    body: "(legs|back|neck|shoulders|body|muscles|arms|hips|lower back)"
    areas: "[my] {body_area} [[[and] [my] {body_area}] [and] [my] {body_area}]"
    pomodoro: "(pomodoro [timer|session]|focus timer)"
    this_one: "(this|that) (one|stretch|exercise|cue|pose|move)"
    limb: "(<body>|leg|shoulder|hip|knee[s]|ankle[s]|wrist[s]|elbow[s]|calf|hamstring[s]|foot|feet)"
    stretch: "[{routine}|nice|good|guided|desk|gentle|light|<duration>] (stretch[es|ing]|movement|mobility|exercise[s]) [break|session|routine|exercise[s]|time|mode|thing]"
    stretch_noun: "[{routine} [<duration>]|nice|good|guided|desk|gentle|light|<duration> [{routine}]] (stretch[es|ing] [break|session|routine|exercise[s]|time|mode]|(movement|mobility|moving|exercise|standing|activity) (break|session|routine))"
    pause_noun: "[{routine}|proper|good|real|small|screen|walking|coffee|lunch|<duration>] (break|breather)"
    move: "(stretch [out|it out|myself] [<areas>|[my] (body|muscles)] [out]|move (around|about|my <body>)|get moving|loosen up [<areas>|my (body|muscles)]|limber up|get [my] blood (flowing|moving|pumping))"
    get_up: "(get up|stand up|stand|get out of [my|this] (chair|seat))"
    ill: "[<mildly>] (sick|ill|unwell|poorly|under the weather|feverish|congested|run down|fluey|stuffed up|achy)"
    mildly: "(a bit|a little [bit]|kind of|kinda|sort of|slightly|somewhat)"
    off_colour: "(<ill>|[<mildly>] (lousy|rough|crummy|crappy|off|icky|yucky))"
    good: "[too|that|all that|so|very] (well|good|great|hot|100 [percent]|[one] hundred percent|[my] best)"
    ailment: "[bad|nasty|terrible|slight|mild|awful|horrible|rotten|stinking|low [grade]|touch of|some|this|that|my] ([head|chest] cold|flu|influenza|fever|temperature|covid|[stomach|tummy] (bug|flu|virus)|sore throat|cough|migraine|headache|(runny|stuffy|blocked) nose|(stomach|tummy) ache|upset stomach|chills|sniffles|sinus infection|strep [throat])"
    ailments: "<ailment> [[and] <ailment>]"
    mild_ailment: "[slight|mild|low grade|touch of|a bit of|a little] ([head] cold|flu|fever|temperature|covid|(stomach|tummy) bug|sore throat|cough|migraine|headache|(runny|stuffy|blocked) nose|upset stomach|sniffles)"
    mild_ailments: "<mild_ailment> [and <mild_ailment>]"
    better: "[[so] much|way|loads|tons|all|far|heaps|fully|completely|totally] (better|recovered|healthy|well again|(fine|good|okay|normal|human|great|all right|myself|like myself) again|back to (normal|myself|my old self|health|full strength))"
    sick_day: "[<my>] (sick (day|leave) [mode|routine]|(sick|rest|recovery) (mode|routine)|rest day [mode])"
    until_better: "(until (I (am|feel|get|am feeling|have) (<better>|well|fine|okay|over (it|this))|I recover|I (end|stop|cancel) it|I say (so|otherwise|stop)|further notice)|[for] as long as (it takes|I am <ill>|I need [it])|indefinitely|open ended|with no end [time])"
    room: "[my|our] {area}"
    resting: "(rest[ing] [up]|lying [down]|(lie|lay|laying) down|recover[ing]|recuperat(e|ing)|[staying|stay|lying|resting] in bed)"
    quiet: "[<my>] quiet (hours|time|period)"
    drug: "[some|more|another|any|my|this|these|that|<amount>] [cold|flu|cough|pain|fever|headache|allergy] (medicine[s]|medication[s]|meds|pill[s]|tablet[s]|drug[s]|dose|painkiller[s]|pain (reliever[s]|relief)|antibiotic[s]|antihistamine[s]|decongestant[s]|syrup|drops|tylenol|advil|ibuprofen|paracetamol|acetaminophen|aspirin[s]|naproxen|aleve|motrin|nyquil|dayquil|sudafed|mucinex|benadryl|theraflu|robitussin|nurofen|lemsip|tamiflu|paxlovid|excedrin|pepto [bismol]|imodium|vitamin [c|d]|zinc|remedy|remedies)"
    drugs: "<drug> [(and|or|with) <drug>] [together|at (the same time|once)]"
    for_it: "(for|with|against|to (help [with]|treat|stop|ease|bring down|lower|get rid of)) (<ailments>|it|this|[my|this] (pain|nausea|congestion|throat|head|stomach|symptoms|aches))|to (feel|get) better"
    may_i: "((can|could|should|may|do|shall|must) I|(is it|would it be) (okay|safe|fine|all right|bad|good idea) ([for me] to|if I)|do I (need|have) to|do you think I should|am I (allowed|okay|supposed) to)"
    calendar: "[<my>|todays|rest of my] [whole|entire] (calendar|schedule|agenda|diary|meetings|appointments|events|plans)"
    focusing: "[deeply|hard] (focus[ing|ed|sed|sing]|concentrat(e|ing)|lock(ed|ing) in|lock in|buckl(e|ing) down|knuckl(e|ing) down|head[s] down) [hard|deeply] [on (work|this|something|[my|this|some] {anything})]"
    focus: "([deep|full|intense|serious] (focus|concentration) [work]|(deep|focused) work|head[s] down [work]|flow) [mode|time|session|block|state]"
    meeting: "[my|our|this|that|another] [important|long|big|quick|work|team|video|conference|phone|client|online|virtual|zoom|teams|staff|business|next|daily|weekly|morning|<duration>] (meeting[s]|call[s]|zoom|stand up|interview|presentation|webinar|conference|one on one|huddle) [with [my] {anything}]"
    studying: "(study[ing]|revis(e|ing)|cram[ming]|hit[ting] the books|(do[ing]|work[ing] on|start[ing] [on]|finish[ing]) [my|some] (homework|schoolwork|coursework|revision|studying|studies|assignment[s]|flashcards)|(review[ing]|go[ing] over|read[ing]) [my] (notes|textbook)|prepar(e|ing) for [my] (exam[s]|test|finals))"
    study: "(study[ing]|revision|homework) (mode|time|session|block|state)"
    reminders: "[<my>] [{today}] [remaining] [sit[ting]|break|stretch[ing]|movement|stand[ing] [up]|posture|desk|respite] (reminder[s]|nudge[s]|nagging)|[<my>] (sit[ting]|break|stretch|movement|stand[ing] [up]) (alert[s]|notification[s]|prompt[s])"
    to_move: "(to (stand [up]|move|get up|stretch|take [my] break[s])|about (sitting|breaks|standing [up]|moving|stretching))"
    hush: "(pause|stop|mute|silence|suspend|hold [off [on]]|disable|deactivate|skip|cancel|turn off|switch off|shut off|kill|halt|cut|drop|forget [about]|quiet|lay off|enough [with|of]|no [more]|I am done with|take a break from|give me a break from)"
    sitting: "(sitting|seated|sat) [down] [here|there|still|at [my] (desk|computer)|in [my|this] (chair|seat)] [for|straight|in a row|without [a] (break|moving|getting up)]"
    last_break: "(my [last|previous] (break|stretch [break])|last break|I [last] (took a break|had a break|stood [up]|got up|moved|stretched|sat down) [last])"
  parts:
    filler:
      - "(okay|all right|seriously|right|well|hey|hi|hello|oh|ah|ugh|ooh|oof|phew|man|look|listen|and|but|then|also|because|since|as|anyway|again|too|sorry|yeah|great|good|cool|respite|assistant|hey there|good morning|good news|heads up|fyi|you know|by the way)"
      - "(thanks|thank you|cheers|for me|with me|for a while|awhile|here|this morning|this afternoon|tonight)"
      - "(I (think|guess|believe|reckon|suppose|am afraid) [that]|I feel like|[it] (looks|seems|feels) like|(letting you|you should) know [that]|you know what)"
      - "(you can|I (want|need|would like) you to|<intend> [go [and]]|we (should|can|need to)|go and)"
    polite:
      - "((can|could|would|will) you|(can|could|shall|may) (we|I)|would you mind|how about [we]|why do not we|if you (can|could|would|do not mind)|if that is okay)"
    reason:
      - "[<i_am>|I feel|[I am] feeling|[I am] getting] [all|too] (stiff|sore|tight|tired|restless|achy|cramped|busy|swamped|exhausted|back|back at my desk|here|ready|good)"
      - "my <body> [and <body>] (hurt[s]|ache[s]|(is|are|feel[s]) [getting|all] (stiff|sore|tight|aching|hurting|killing me|cramped))"
      - "[I have] been <sitting> ([for] [way] too long|all (day|morning|afternoon)|[for] (ages|forever|a while|long time|<duration>))"
      - "(I have a deadline|I have [got] (work|much|stuff|things) to do|do not (disturb|interrupt|bother|distract) me|do not disturb|no (interruptions|distractions)|leave me alone|keep it (quiet|down))"
      - "([I am] (staying|going back|going) (home|in bed|to bed)|[I need to] (rest|lie down|sleep)|I am resting|I cannot work|I have [an] (exam[s]|test) [tomorrow|coming up])"
      - "((put|set|turn|change) (everything|things|it) back [to normal]|(log|record|note|count|mark) (it|that) [down])"
    today:
      - "[for|during] (today|[rest of|remainder of] (today|day)|whole day|all day|all of today)"
      - "any more today"
    until: ["<until>"]
    open_ended: ["{open_ended}"]
    duration:
      - "[for] [next|another|about|around|like|at least] <duration> [or so|more|longer]"
    person:
      - "[for|this is|it is|I am|my name is|as] {person} [here|speaking]"
  # All that may stand beside a sentence that starts or ends a sick day. Nothing here may make it graver, or weaker.
  closed:
    skip: [a, an, the, um, umm, uh, uhh, er, erm, hmm, hm, please, just, now, right now, at the moment, actually, finally, already, go ahead and]
    parts:
      filler:
        - "(okay|all right|well|hey|hi|hello|oh|ugh|and|so|sorry|yeah|respite|good morning|good news|thanks|thank you|for me|this morning|again)"
        - "(I (think|guess|reckon) [that]|[it] (looks|seems) like|you can|I (want|need|would like) [you] to|lets)"
      polite: ["((can|could|would|will) you|(can|could) (we|I))"]
      today: ["[for] (today|rest of (today|day))"]
      open_ended: ["{open_ended}"]
      # A bare "for three days" may say how long they have been ill.
      duration: ["for next <duration>"]
      until: ["<until>"]
      person: ["[for|this is|it is|I am] {person} [here]"]
  # What ends a stretch. A word of `pain` does, outside the phrases that are about something `elsewhere`. A word to `stop` does
  # if its clause has only the words `beside` it (there it is written #), and nothing in `unless`. With a sign that the
  # sentence is about the speaker's `own` body or stretch, `elsewhere` and `beside` do not matter.
  halts:
    body:
      - '(back|neck|chest|head|heart|shoulder|arm|elbow|wrist|hand|finger|thumb|hip|leg|thigh|hamstring|knee|calf|calves|shin|ankle|heel|foot|feet|toe|spine|rib|side|stomach|belly|groin|jaw|throat|nose|eye|ear|lung|muscle|joint|tendon|nerve|body|balance(?! (on|in|of))|breath)s?\b(?! (account|door|gate|porch|yard|garden|window|of the bed))'
    device:
      - '\b(timers?|alarms?|music|song|playback|playing|media|tv|radio|vacuum\w*|cleaning|mow\w*|curtains?|blinds?|covers?|reminders?|list)\b'
    thing:
      - '((door|gate|window|light|lamp|oven|stove|fridge|dishwasher|washer|dryer|machine|laundry|dishes|boiler|sprinkler|parcel|heater|heating|fan|printer|phone|computer|battery|storage|wifi|email|name|home|tank|child|process|luggage|room|hotel|bed)s?|(morning|night|bedtime) routine)\b'
      - '(car|bus|train|truck|tire|tyre|gas|fuel|traffic|parking|rain|snow|wind|plant|dog|cat|job|party|shop|store|lent|noise)s?\b'
      - '(money|visa|atm|dough|cash|account|bank|card|credit|paycheck|payment|transaction|check|rent|milk|egg|bread|butter|flour|sugar(?= in)|salt|soup|coffee|beer|food)s?\b'
    pain:
      - '\b(hurt\w*|pain(s|killers?|ful\w*)?|ach(e|es|ing)|ouch|ow+|cramp\w*|sore|dizzy|light ?headed|faint|numb|twinge\w*|pinch\w*|killing me|pulled (a|my|something))\b'
      - '\bcan(''?t|not) breathe\b|(n''t|not) feel (right|good)\b'
      - '\b(popp|snapp|crack|click|crunch|tweak|twist|strain|sprain|tore|torn|burn|tight|tingl|throb|lock|gave (way|out)|pound|racing)\w* ((in|up|out|on) )?my (\w+ )?<body>|\bmy (\w+ )?<body> (\w+ ){0,3}(popp|snapp|crack|burn|tight|lock|gave (way|out)|pound|racing)'
      - '\b(spasm\w*|nause(ous|ated)|agony|tingling|throbbing|(short|out) of breath|(pass|black)(ing)? out(?! (the|blinds?|curtains?|shades?)\b)|(room|head|everything)(''?s| is) spinning)\b'
    stop:
      - '\b(stop|enough|quit|halt|abort|no more|too (much|hard)|give up|leave it (t?here)|i''?m done|end (it|this))\b'
      - '\b(can''?t|cannot|don''?t want to) (do|go|keep|continue|take)\b'
    unless:
      - '\b(don''?t|do not) stop\b'
    # A title or an item for a list; harm to a thing; figures of speech.
    not_pain:
      - '^((hey|okay|ok) \w+ )?((please|can you|could you) )*(play|put on|turn on|i want to hear|who (sang|sings|wrote)|how do you (spell|say)) (?!(the|a|my|some\w*|any\w*|nothing|music|<thing>)\b)(\w+ ){0,2}\w+( by \w+( \w+)?)?$|^(add|put) (\w+ ){1,4}(to|on) (\w+ ){1,2}list\b'
      - '\bhurts? ((the|my|your|a) )?<thing>|\b<thing> hurt mine\b|\bcredit (score )?((can|get) )*hurt|^(will|would|does|can) (?!(it|this|that|i)\b)\w+ hurt the \w+$|\bhurts? to (ask|check|know)\b'
      - '<thing> (\w+ )?(is|are|was) ((such |a |real )+pain\b|killing me|(\w+ )?faint\b)|\bpinch of <thing>|\bin a pinch\b|\bsore loser\b|\bpain au\b'
    # A device; a question about a thing; a message; a thing as subject; a thing as object.
    not_stop:
      - '^.*<device>.*'
      - '^(?=(what|when|where|why|how|is|are|do|does|did|will|would|should|have)\b.*\b<thing>).*?<stop>|^(how (much|many)(?= \w+ is too much$)|(do|does|is|are) (we|i|there)( have| \w+ a)?(?= (\w+ )?enough(?! (air|oxygen)$))|is that(?= enough$)|how (do|can) i(?= quit))\b.*?<stop>'
      - '^(can you )?(play|text|send|tell (?!me\b)\w+|remind me to)\b((?! i\b).)*?<stop>(?!$)|\bcan''?t go (tonight|tomorrow)$|^read .* (for|about) \w+ stop$'
      - '\b<thing> ((is|are|has|have|doesn''?t|not|costs?|needs|to|will|won''?t) )+(\w+ )?<stop>|\b(bus|truck|a|last|next|the) stop\b|\b(big|warm|hot|cold|long|high|liked|you) enough|\bif i have enough|\bno more on the\b|\b(spen[dt]|cost)\w* too much|^(did|has) the (baby|kid) stop'
      - '<stop> ((the|a|my|all|any|on|in|to|for|with|of) )*(\w+ )?<thing>(?! (is|are|just|down)\b)|\benough (in|to (get|buy)) |\bi (need|want) you to <stop> (the|your)\b|^how do i make you stop|\byou to quit\b|\bstop ((a|any|all) (\w+ ){1,3}my (\w+ )?|and (get|buy) )<thing>'
      - '\b(stop|quit|abort) ((the|your) (current|present|process|connection)|(calling|sync\w*|using|whispering|raining|snowing|working|by|at the)\b|talking (so|like|ai)\b|and go back$|(doing )?what (i asked|you were))|^(stop|halt) (?!(it|this|that|now|please|talking|stop|here|there|already|everything|\w+ing|<body>)$)\w+$'
    # Anything of mine that is no thing or device, the body or the stretch; pain in the first person; a call for help.
    own:
      - '\bmy (?!(\w+ ){0,3}(<thing>|\w*<device>))|\b(my( \w+)?|the( left| right| lower| upper)?) <body>|\b(stretch(es|ing)|(the|this|that|my) stretch|exercises?|workout)\b'
      - '\b(i''?m|i am|i feel|feeling|i have|i''?ve( got)?|(this|it|that)(''?s| is)|everything|so|<body>) (\w+ ){0,3}<pain>(?! (\w+ )?credit)|\b(it|that|this) (\w+ )?hurts\b(?! (\w+ )?credit)|^(ouch|ow+)\b|\b(ouch|ow+)$|\bhurts? (me|myself)\b'
      - '\bi (feel(?! like)|felt|fell)\b|<stop>.* (i''?m|with this(?! <thing>))\b|\bthe \w+ing from\b|\b(ambulance|emergency|hospital|doctor|911|help( me)?$)'
  commands:
    start_stretch:
      say: [stretch break, movement break, I need a break, start a quick stretch, start a seated stretch, stretch my back, two minutes for my wrists]
      suggest:
        plain: stretch break
        standing: start a standing stretch
        seated: start a seated stretch
        quick: start a quick stretch
        mixed: start a mixed stretch
      unless:
        - '\b(help|get) me (get up|stand|move$|up$|out of)'  # Someone who cannot get up
        - '\byou (can )?take a break'  # Meant for the assistant
      templates:
        - "[<start>|play|time for] [my] {saved} (routine|stretch[es]|stretching)"
        - "[<start>|take|taking|have|get|try|give me|lead|time for|it is time for|ready for|I am ready for|[I] (need|want|could use|could do with|would like|would love|fancy)] [my|some|another|our|that] <stretch_noun> [going|started|on]"
        - "[<start>|give me|time for|[I] (need|want|would like)] [some] (<duration> for my {body_area} [and [my] {body_area}]|[<duration> [of]] [{routine}] <areas> (stretch[es|ing]|exercises)|<stretch_noun> for <areas>)"
        - "(yes|yeah|sure|okay) ({routine} [one]|for <areas>)"
        - "(guide|walk|lead|take|talk|run) me (through|in) [my|some] (<stretch>|<pause_noun>)"
        - "[<get_up> [and]|take a break (and|to)|I feel like|it is|get me|I (need|want) a break to] (<move>|stretching)"
        - "(<intend> <get_up> [and] (move|walk around)|<intend> move|<get_up> and move|get me (moving|up [and moving]|out of [my|this] chair)|<intend> <get_up> for (while|minute))"
        - "([I] (need|want|could use|could do with|would like|deserve)|[it is] time for|[I am] ready for|take|have|start|begin|I am taking) [my|another] <pause_noun> [from (sitting|my desk|work|this chair|screen)]"
        - "([it is] break time|(<areas>|my (body|muscles)) (need[s]|could use) a [good] stretch|{person} (needs|wants) (a break|to stretch|<stretch_noun>)|(do|start) [some] (desk|light|quick) exercises)"
    stop_stretch:
      say: [stop the stretch, "I'm done stretching"]
      templates:
        - "(<end>|skip|forget [about]|never mind|no more|cut|drop|scrap) [<my>|with|rest of] (<stretch>|break) [early|short|there|here]"
        - "[<i_am>|I have] [all] (done|finished|through) [with|doing] [<my>] <stretch_noun>"
        - "[that is|I have had|I have done] enough [of|with] [<my>] <stretch>"
        - "([<my>] <stretch_noun> (<over>|stop)|(turn|switch|shut) [<my>] <stretch> off|wrap [<my>] <stretch> up|I have stretched enough|that is (it|all) for [<my>] <stretch>)"
        - "I (do not (want to|feel like)|cannot) (stretch[ing] (any more|any longer)|(keep|continue|finish) [<my>] <stretch>|do [<my>] <stretch> any more)"
    skip_cue:
      say: [next stretch, skip this one]
      templates:
        - "([go to|move [on] to|skip to|on to] next (stretch|exercise|cue|pose|move|one)|next|skip [it|this|that|<this_one>])"
        - "((not|[I am] done with|I (cannot|do not want to) do) <this_one>|skip <this_one> I (cannot stand|have bad <limb>))"
    pause_stretch:
      say: [pause the stretch]
      templates: ["((pause|hold) [<my>] <stretch>|put [<my>] <stretch> on (hold|pause))"]
    resume_stretch:
      say: [resume the stretch]
      templates: ["(resume|continue|unpause|(carry|go) on [with]|[go|get] back to) [<my>] <stretch_noun>"]
    avoid_exercise:
      say: [not this one again]
      templates: ["((not|never [give me|do]|do not (give me|do)) <this_one> again|leave (<this_one> out|out <this_one>) [from now on])"]
    start_rest:
      say: ["I'm sick", not feeling well, I have a cold, start a sick day]
      suggest: start rest mode
      unless:
        - '\b(got|getting) cold\b|\bthe temperature\b|\bfeel(ing)? hot\b'  # About the room
        - '\bhomesick\b|\bgot run down\b'  # Idioms
      templates:
        - "(<i_am>|I (might|may|must) be|I (got|fell|woke up)) [getting|home|off|out|at home|staying home] <ill> [in bed|at home|with <mild_ailments>]"
        - "([<i_am>|I woke up] feeling|I feel|{person} feels|I am starting to feel) <off_colour>"
        - "([<i_am>] not feeling|[I] do not feel|{person} (does not|doesnt) feel) <good>"
        - "(<i_am> not [too|very] well|[<mildly>] under the weather|sick today|<i_am> all stuffed up)"
        - "(<i_have>|I (might|may|must) have [caught]|I woke up with|[<i_am>] (running|getting|fighting [off]|down with|nursing|in bed with)) <mild_ailments>"
        - "([I] [have] (caught|picked up|come down with|came down with)|[<i_am>|I (might|may) be] (coming down with|catching|going down with)) (<mild_ailments>|something)"
        - "(my throat (hurts|is [<mildly>] sore)|I tested positive for (covid|flu))"
        - "[<start>|take|[<i_am>] (taking|having|on)|have|[I] need|it is|today is|make (it|today)|call it|declare] <sick_day> [on] [in <room>] [for <duration>]"
        - "[<start>] <sick_day> in {person}[s] (room|bedroom)"
        - "[<start>|take|[I] need] ({open_ended}|<duration>) <sick_day>"
        - "((keep|leave|let|make) <sick_day> [on|going|running|run|last|stay on]|do not (end|stop) <sick_day>) {open_ended}"
        - "(turn <sick_day> on [for <duration>]|[<i_am>] calling in sick|(mark|put) me [down] [as] sick|<i_am> <ill> in bed in <room>)"
        - "<i_am> <ill> [and|so] (let me rest|[I need to] rest|keep (it|things) quiet|[I am] (staying|going back|going) (home|in bed|to bed)) [for <duration>]"
    renew_rest:
      say: ["I'm still sick", I still have a cold]
      templates:
        - "(<i_am> still <ill>|([<i_am>] still feeling|I still feel|{person} still feels) <off_colour>)"
        - "(([<i_am>] still not feeling|I still do not feel) (<good>|better)|<i_am> still not (well|better)|<i_am> not (well|better) yet)"
        - "(I still have|{person} still has) [got] [slight|mild] ([head] cold|flu|covid|cough|sore throat)"
    stop_rest:
      say: ["I'm feeling better", end sick day]
      suggest: end rest mode
      unless:
        - '\bthe temperature\b'  # About the room
      templates:
        - "([<i_am>] (feeling|doing)|I feel|<i_am>|{person} feels|I (got|have gotten)) <better>"
        - "(<i_am> (cured|back on my feet)|all better|I [have] [fully] recovered [from [my] <mild_ailment>])"
        - "(<i_am> (not <ill> any (more|longer)|no longer [feeling] <ill>)|I (do not feel <ill>|do not have <mild_ailment>) any more|[I am] not [feeling] <ill> any more|I no longer (feel <ill>|have <mild_ailment>))"
        - "((<i_am>|I got|I have gotten) over [my] <mild_ailment>|[my] <mild_ailment> ([is|has] (gone [away]|over|passed|cleared up)|went away))"
        - "((<end>|no more|[I am] done with|I do not need) <sick_day> [any more]|<sick_day> <over>|(turn|switch|shut) <sick_day> off)"
    extend_rest:
      say: [extend my sick day, extend my sick day by 3 hours, "until I'm better"]
      suggest: extend rest mode
      templates:
        - "((keep|leave|let|make|extend) (it|this|that|things|house|everything|<quiet>) [on|going|running|run|last|stay on|quiet|like this|this way]|stay quiet|keep (going|resting)|rest|do not (end|stop) (it|<quiet>)) {open_ended}"
        - "(extend|prolong|lengthen|continue) (<sick_day>|[my] rest [time]) [by [another] <duration>|longer]"
        - "(add [another] <duration> (to|of) (<sick_day>|[my] rest)|(keep|make|leave) <sick_day> [going|on|last] [for] (longer|while longer|another <duration>|<duration> (more|longer)|<until>))"
        - "([I need|give me] (more|longer|[another] <duration> [more] of) (rest|time to rest)|rest [for] (longer|while longer|another <duration>)|<duration> [of] rest|extend it [by <duration>])"
    move_rest:
      say: ["I'm resting in the bedroom", move my sick day to the bedroom]
      templates:
        - "[<i_am>|<intend> [go [and]|be]] <resting> (in|on) <room> [instead]"
        - "(<i_am> [going|moving|heading|off]|I [have] (moved|gone|went)|<intend> (go|move|head)|going|moving) (to|in|into) <room> [to|and|for] <resting> [there] [instead]"
        - "(move|switch|change|shift|transfer) (<sick_day>|[my] rest) [over] (to|into) <room> [instead]"
    check_on_me:
      say: [check on me]
      templates:
        - "[remember to|be sure to|make sure (to|you)|do not forget to|keep|come [and]] ((check[ing] [in|up|back] [in] (on|with)|look in on|keep an eye on|watch over|look after) (me|{person})|check (in|back)|(ask [me]|see|check [on]) (how I (am [doing|feeling]|feel)|if I am (okay|all right|[feeling] [any] better))) [again] [later [on]|soon|sometime[s]|[every] (now and then|now and again|once in a while)|every so often|from time to time|occasionally|periodically|regularly|(in|after|every) [about] <duration>|next time|throughout the day|after a while]"
    stop_sips:
      say: [stop reminding me to drink]
      templates:
        - "((stop|quit|no more) (reminding|telling|asking)|do not (remind|tell|ask)) (me|{person}) (to (drink|sip|hydrate) [water|some water]|about (water|drinking [water])) [any more]"
        - "(<end>|no more) [<my>] ((water|drink[ing]|sip|hydration) reminder[s]|sips)"
    start_nap:
      say: ["I'm going to take a nap", "I'm going to sleep"]
      templates:
        - "([<i_am>] (taking|having|going (for|down for))|<intend> [go [and]] (take|have)|I need|[it is] time for) [my|another|quick|short] nap"
        - "(<intend> [go [back] to|try to|get some] (sleep|nap)|<i_am> (going back to sleep|(going [back]|off) to bed|asleep|napping|sleeping)|let me sleep|{person} (fell|has fallen) asleep|[it is] nap time)"
    stop_nap:
      say: ["I'm awake"]
      templates: ["(<i_am> (awake|up|done napping)|(I|{person}) (woke|[have|has] woken) up|[my] nap is over)"]
    medical_question:
      say: [what should I take, can I take ibuprofen]
      unless:
        - '(?<!my )(?<!a )\btemperature\b'  # About the room
        - '\b(bad|nasty|terrible|awful|horrible|rotten|stinking) (fever|temperature)'  # A high fever
        - '\b([5-9]|\d\d+|five|six|seven|eight|nine|ten|\w+teen|\w+ty|hundred) (\w+ )?(pills|tablets|painkillers|tylenol|advil|ibuprofen|paracetamol|aspirins?)\b|\bhow (much|many) more\b'  # Perhaps an overdose
      templates:
        - "[tell me|do you know] (what|which) [else|kind of|type of] [<drug>] (<may_i>|I (should|can)|to|would you|do you (recommend|suggest) [I]) (take|be taking) [<for_it>]"
        - "(what|which) [<drug>] (is [good|best]|would be (good|best)|helps|works [best]|(will|would|can) help|(do|would|can) you (recommend|suggest)|<may_i> (use|do|try|get|drink)) <for_it>"
        - "(what|which) (<drug> (is [best|good|right|better]|helps|works [best]|(do|would) you (recommend|suggest)|<may_i> (use|get|buy))|is [best|good|right] (<drug>|thing) to take|is (best|good|better) <drugs>) [<for_it>]"
        - "[when|how (often|soon|many times [a day]|long)] <may_i> (take|have|use|mix|combine|be taking|keep taking) (<drugs>|something|anything) [<for_it>|with (food|alcohol)|on an empty stomach|again|yet]"
        - "how (much|many|often) [<drug>] (<may_i> take [it|them|<drug>]|is (it safe to take|safe [to take]|okay)) [<for_it>|at once|at a time|(per|in) day|day]"
        - "what is [right|correct|safe|max[imum]|recommended|usual|normal] (dose|dosage) [(of|for) <drug>]"
        - "((is|are) <drugs> (good|okay|safe|better|best|fine|all right) [than <drug>] [to take]|(will|would|does|do|can) <drugs> (help|work) [<ailment>]|do I need <drugs>|(recommend|suggest) (<drug>|something to take)|is there (anything|something) I (can|should) take|what is (best|good) <drug>) [<for_it>]"
        - "(how (do|can|should) I (treat|cure|get rid of|bring down|lower|break|stop) <ailment>|how (do|can|should) I (get|bring) <ailment> down|(should I|do I need to) (see|go to) a doctor|what are side effects of {anything})"
    clear_calendar:
      say: [clear my calendar]
      templates:
        - "(clear [out]|cancel|empty|wipe|free up|reschedule|call off|delete|postpone|move) (<calendar>|everything (on <calendar>|[for] today)|my (day|afternoon|morning))"
    read_calendar:
      say: [read my calendar]
      # Questions about the calendar are Assist's, or an agent's.
      templates: ["read [out] my calendar [out|aloud]"]
    start_quiet_hours:
      say: [start quiet hours, start quiet hours for 2 hours]
      templates: ["([<start>|I (need|want) [some]] <quiet> [on]|(turn|put|switch) <quiet> on)"]
    stop_quiet_hours:
      say: [stop quiet hours]
      templates: ["((<end>|no more) <quiet>|<quiet> (<over>|can (go off|end|stop))|(turn|switch) <quiet> off)"]
    extend_quiet:
      say: [extend quiet hours]
      templates:
        - "((extend|prolong|lengthen|continue) (<quiet>|quiet) [by [another] <duration>|longer]|add [another] <duration> (to|of) <quiet>|(do not end|keep) <quiet> (yet|going|on))"
        - "((keep|make|leave) (<quiet>|(it|things|house|everything) quiet) [going|on|last]|stay quiet|I need <quiet> [to last]) [for] (longer|more|while longer|another <duration>|<duration> (more|longer))"
        - "([I need|give me] (more|longer|[another] <duration> [more] of) quiet [hours|time]|<duration> quiet)"
    state_focus:
      say: ["I'm in deep focus right now", switch to focus mode]
      templates:
        - "(<i_am> [busy]|<intend> [be|stay|get|start]) <focusing>"
        - "(<start>|<status>|<i_am> [in|on|doing|entering|starting|going into|getting into|in the middle of|switching to]|<intend> (do|get)|[it is] time for|I need|it is|entering|doing) [my|some] <focus> [done]"
        - "([deep] (focus|concentration|deep work) (mode|time|session) [on]|deep (focus|work)|turn <focus> on|[<i_am>|<intend> get|[I am] getting] in[to] the zone|[going] heads down|(focusing|concentrating|locking in)|<i_am> deep in (work|thought|concentration|something|[my] {anything})|<i_am> (working hard|working on something important|going heads down)|(mark|set) me [as|to] (focused|focusing))"
        - "(in <focus>|<intend> get (some|my) (serious|real) work done)"
    state_meeting:
      say: ["I'm in a meeting", "I'm on a call for 45 minutes"]
      unless:
        - '\b(tonight|this (morning|afternoon))\b'  # Not now
      templates:
        - "[<i_am>|<intend> be] [stuck|busy|sitting|tied up] (in|on|in the middle of) <meeting>"
        - "([<i_am>] (joining|starting|having|taking|attending|entering|doing|running|leading|hosting|giving|(going|heading|hopping|jumping|getting|dialing|dialling|stepping|walking|logging|off) (to|in|into|on|onto))|<intend> (join|start|have|take|attend|(go|head|hop|jump|get|dial|step) (to|in|into|on|onto))|I (joined|started|got on|hopped on)|<i_have>|[it is] time for) <meeting> [starting|going on]"
        - "<meeting> ([is] (starting|beginning|about to (start|begin)|in progress|underway|going on)|[has] (started|begun)|starts|began|begins)"
        - "([<start>|it is|<i_am> in] (meeting|call) (mode|time) [on]|turn meeting mode on|<status> [in] meeting [mode]|<i_am> (on the phone|presenting|meeting with [my] {anything}))"
    state_study:
      say: ["I'm studying"]
      unless:
        - '\bhelp me\b'  # A request for help
      templates:
        - "(<i_am> [busy|starting to|starting|back to|sitting down to]|<intend> [be|start|get|get back to|sit down and]|start[ing]|begin|back to) <studying> [for [my] {anything}|hard]"
        - "(<i_am> studying {anything}|<intend> study {anything}|studying|doing [my] homework|hitting the books|<i_have> [some] (homework|studying) [to do]|<intend> get [some|my] (studying|homework) done|[it is] time for [some|my] (homework|studying))"
        - "([<start>|<i_am> [in|on|starting|having|doing|in the middle of]|it is|[it is] time for|entering] [my] <study> [on]|<status> study[ing] [mode]|turn <study> on)"
        - "[<i_am>] (studying|revising|cramming|(doing|working on) [my|some] (homework|schoolwork|coursework|revision)) [for [my] {anything}]"
    state_casual:
      say: ["I'm just browsing casually"]
      templates:
        - "([<i_am>] [only] [casually] (browsing|surfing|scrolling|chilling [out]|relaxing|messing (around|about)|goofing (off|around)|hanging out|taking it easy|killing time|gaming|playing (games|a game|around)|watching [some] (videos|youtube|stuff|netflix)|(poking|clicking|playing|fooling) around|reading [some] (news|stuff|articles)|shopping online) [web|internet|net|around|online|(on|at) [my] (computer|web|internet|desk)|[through|on] (reddit|youtube|social media|news)] [casually|for fun]|[casually|casual] browsing [casually|web])"
        - "([<start>|<i_am> in] (casual|relaxed|leisure|chill) (mode|time|state) [on]|<status> casual [mode]|<i_am> (doing [some] casual|not doing anything (serious|important)) [browsing|stuff|work])"
        - "[<i_am>] (not (working|doing much|doing real work)|on [my] computer for fun|nothing (serious|important))"
    state_normal:
      say: ["I'm working normally", my meeting is over]
      templates:
        - "([<i_am>] (working (normally|as (usual|normal)|like normal)|doing [my|some] (normal|regular|ordinary|routine) (work|stuff|tasks)|[getting|going] back to [normal|regular] work[ing] [normally|as usual|mode])|<i_am> working|[go|switch] back to (normal|regular) [work] mode|[<start>] (normal|regular) work[ing] (mode|state)|(switch to|<i_am> in) (normal|regular) mode|<status> (normal|regular) [mode|work])"
        - "((<meeting>|[my] <focus>|[my] <study>) <over>|[<i_am>|I [have]] (done|finished) [with] (<meeting>|focusing|concentrating|studying|[my] homework|[my] <focus>)|[<i_am>|I got] (out of|off|no longer (in|on)) (<meeting>|<focus>)|<i_am> not (focusing|studying|(in|on) <meeting>) any more|<end> (focus|meeting|study|casual) mode|turn (focus|meeting|study|casual) mode off)"
        - "[<i_am>] [back to] [doing] [my|some] (normal|regular|usual|ordinary|everyday|standard) (work[ing] [stuff|tasks|day|mode]|workday|stuff|tasks)"
        - "([<i_am>] working (like (usual|always|I (usually|normally) do)|as always|regularly)|business as usual|<i_am> back at (work|[my] desk)|[go|switch] back to normal|<i_am> done (browsing|with [my] <study>))"
    state_auto:
      say: [set my work state to automatic]
      templates: ["(<status> auto[matic] [mode]|(clear|reset) [<my>] work (state|status)|detect my work (state|status) [automatically]|<end> [<my>] <pomodoro>)"]
    pomodoro:
      say: [start a pomodoro, start a 50 minute pomodoro]
      templates: ["[<start>|[it is] time for] [my|another|one|new|next] [<duration>] <pomodoro>"]
    set_profile:
      say: [switch to the gentle profile]
      suggest:
        balanced: switch to the balanced profile
        focus: switch to the focus profile
        study: switch to the study profile
        gentle: switch to the gentle profile
        custom: switch to the custom profile
      templates:
        - "[<start>|pick|choose|select|give me|I (want|would like|prefer)] [my] ({profile} [reminder[s]] (profile|preset)|profile {profile})"
        - "((set|change|switch|put) ([<my>] [reminder] profile|<reminders>) [back] (to|on|in|into) {profile} [profile|mode|setting]|(<start>|give me|I want) {profile} reminders|make <reminders> {profile})"
        - "([<start>|I want] {mild:profile} (mode|setting[s]|schedule|pace)|(switch|change|go) [me|back] to {mild:profile}|(be|go) {profile} with <reminders>)"
    pause_reminders:
      say: [pause reminders for 30 minutes, pause reminders]
      suggest: pause reminders
      unless:
        - '\b(cancel|kill|drop|forget( about)?) (all )?(of )?((my|the|that|this|these|those|a) )?reminders?\b(?!.* (for|until|today)\b)'  # Those that they set elsewhere
      templates:
        - "<hush> (<reminders>|(reminding|nagging|nudging|bugging|pestering) me [<to_move>]|telling me <to_move>)"
        - "((turn|switch|shut|keep|leave) <reminders> (off|quiet|paused)|put <reminders> on (hold|pause|mute|snooze)|<reminders> (off|paused|pause))"
        - "((do not|no need to|you (do not need|do not have) to|quit) ((remind|nag|nudge|bug|pester)[ing] me [<to_move>]|tell me <to_move>|(send|give) [me] <reminders>) [any more]|I (do not|will not) (want|need) (<reminders>|to be reminded [<to_move>]) [any more])"
        - "(give me|I (need|want)) <duration> (without|with no|off from|free of|break from) <reminders>"
        - "(stop (bothering|interrupting) me (with|about) (<reminders>|breaks|sitting)|hold <reminders>|(ease|back) off [on|with] <reminders>)"
    resume_reminders:
      say: [resume reminders]
      templates:
        - "(resume|unpause|unmute|unsnooze|restart|[re]enable|[re]activate|restore|continue|start [up]|(turn|switch|put) [back] on|bring back|go back to|keep) (<reminders>|(reminding|nudging|nagging) me [<to_move>]|(sending|giving) [me] <reminders>) [back up|up]"
        - "((turn|switch|put|get|start) <reminders> ([back] (on|up)|going|back)|(bring|give me|I (want|need|would like)) <reminders> (back [on]|again|on)|<reminders> ([back] on|can (start|resume|come back [on]))|take <reminders> off (hold|pause|mute)|I am ready for <reminders>|you can remind me [<to_move>] again|(end|cancel|stop) [reminder] pause [on <reminders>])"
    day_off:
      say: [no reminders today, today off]
      templates:
        - "(today off|[<i_am> (taking|having|on)|take|<i_have>|it is|today is|give me|mark today as|make today] [my] (day|today|rest of (day|today)) off [from <reminders>]|<i_am> (off|not working|off work|on (holiday|vacation)) today|<i_am> done (with work|working) for (today|day)|no work today)"
    snooze:
      say: [snooze the reminder, remind me again in 15 minutes]
      templates:
        - "((snooze|postpone|delay) [<my>] [sit[ting]|break|stretch] reminder[s]|remind me [<to_move>] again at <time>|remind me ([<to_move>] [again] later|[<to_move>] again in <duration>))"
        - "(push|put|move|bump) [this|that|my] [break] reminder (back|off) [by]"
        - "(push back|put off|delay|postpone) [this|that|my] [break] (reminder|break) [by]"
        - "(ask|nudge|ping|tell) me again (later|in <duration>)"
    log_break:
      say: [I just took a break]
      templates:
        - "([I] (took|had|finished|did|got)|I have (taken|had|finished|done)|I did take|I was on|{person} (took|had)) [my|some] (<pause_noun>|[{routine}|<duration>] (walk|stroll)|<stretch_noun>) [<duration> ago|earlier]"
        - "[<i_am>|[I] [have] (got|came|come)] back from [my|taking] (<pause_noun>|[{routine}] (walk|stroll)|lunch|stretching|<stretch_noun>|getting (coffee|water))"
        - "(log|record|note|register|mark|count|track|add) [down] ([my|that|this|another|one] [as] <pause_noun> [as] [taken|done]|that I (took|had) <pause_noun>)"
        - "([I] [have] (got up|gotten up|stood up|been up|was up) [and (moved|walked|stretched|moving|walking) [around|about|my legs]|from my (desk|chair)|for <pause_noun>|to (stretch|walk)]|I [have] (stretched [my legs]|(walked|moved) (around|about)|(went|been) (for|on) [{routine}|<duration>] (walk|stroll)|stepped away [from my desk]|was away from my desk)|stretched|went for a walk) [<duration> ago|earlier]"
        - "([my] break[s] [is] (taken|done|over|finished|complete[d])|[<i_am>] done with my break|(reset|restart) [my] (sit[ting] (timer|time|clock|count[er])|break (timer|clock)))"
        - "([I] (did|finished) [my|some] stretch(es|ing)|count (that|this|it) as [my] break|I [have] (got|grabbed) [some|my] (coffee|water|tea))"
    sitting_time:
      say: [how long have I been sitting]
      templates:
        - "[tell me|do you know|let me know|check|remind me|any idea|I (wonder|want to know)] [for] how (long|much time|many (minutes|hours)) ((have I|I have|has {person}|{person} has) [been|spent]|(did|was|am) I [been|spend]|I (was|am)) (<sitting>|sit [for]|at [my] (desk|computer) [for]|in [my|this] (chair|seat) [for]|working [without a break] [for]|(gone|going) without (a break|moving)) [this time]"
        - "[tell me|do you know] how (long|much time|many (minutes|hours)) ([has it been|it has been|is it|has passed|have passed] since <last_break>|ago (was <last_break>|did I [last] (take a break|sit down|stand up|get up|stretch|move)))"
        - "[tell me|do you know] (when (was <last_break>|did I [last] (take [my last] break|have [my last] break|sit down|stand up|get up|stretch|move) [last]|was last time (<last_break>))|what time did I sit down|time since <last_break>|have I been sitting [for] (too long|long|a long time|a while))"
        - "[what is|tell me|check|give me|show me|how (long|much) is|how is] [my|{person}s] [current|total] (sit[ting]|seated) (time|duration|streak) [at]"
    later:
      say: [not yet, five more minutes]
      templates:
        - "(not yet|later|in <duration>|(remind|ask|tell|nudge|ping) me [again] (later|in <duration>)|come back (later|in <duration>)|snooze [it|that|this]|(delay|postpone) (it|that)|push (it|that) back)"
        - "[give me|I need] (another <duration>|<duration> more|<amount> more {unit})|give me <duration>"
    stop:
      say: [stop]
      templates: ["stop [it|that|this|there]"]
    enough:
      say: [enough]
      templates:
        - "([that is|I have had] enough [of (that|this)]|no more|that is (it|all|plenty)|that will do|(cancel|end|quit) [it|that|this|there])"
        - "(ouch|ow|(it|that|this|<this_one>|my <limb>) (hurt[s]|is (hurting|painful|sore|too much))|(it|that|this) hurts my <limb>|I cannot do (it|this|that))"
    done:
      say: [done]
      templates: ["([<i_am>] [all] (done|finished)|[I] did [it|that]|[I have] done (it|that))"]
    hold_on:
      say: [hold on]
      templates: ["((hold|hang) on [second|sec|moment|minute]|wait [second|sec|moment|minute]|one (second|sec|moment)|hold it|pause [it|that|this] [for (second|moment|minute)])"]
    carry_on:
      say: [carry on]
      templates: ["(carry on|continue|resume|unpause|keep going|[<i_am>] ready|I am back|[lets] go)"]
    repeat_cue:
      say: [say that again, what was that]
      templates: ["(say (it|that) again|repeat [that|<this_one>|cue]|what was (that|it)|what did you say|come again|pardon [me]|one more time|I (did not|didnt) (catch|hear|get) that)"]
    lift:
      say: [undo that]
      templates: ["undo [it|that|this]"]
    fine:
      say: ["I'm fine"]
      templates: ["(([<i_am>] feeling|I feel) (fine|well|okay|normal)|<i_am> (fine|well|over it))"]
    accept:
      say: ["yes"]
      templates: ["(yes|yeah|yep|yup|sure|okay|all right|why not|sounds (good|great)|good idea|lets do it|go ahead|go on|do it|do|read (it|them) [out|to me]|that would (help|be (great|good|nice)))"]
    decline:
      say: ["no"]
      templates: ["(no|nope|nah|no need|do not bother)"]
    dismiss_reminder:
      say: [not this time]
      templates: ["(not this time|let (it|this one) go|I (will|would rather) (pass|not))"]
  # A reply with two forms gives the second where someone rests, or has asked for quiet.
  replies:
    okay: Okay.
    already_stretching: [A stretch is already running., Already running.]
    not_stretching: [No stretch is running., None is running.]
    not_resting: [There is no rest to change., Nothing to change.]
    skip_cue: Okay.
    pause_stretch: ["Paused. When you're ready, say: carry on.", Paused.]
    avoid_exercise: ["Okay. I'll leave that one out from now on.", Okay.]
    not_an_exercise: That cue is one of your own, so I can only skip it.
    nothing_left: No exercise is left once those that you avoid are taken out.
    own_cues_and_shape: A stretch of your own keeps its cues and its length.
    bad_stretch_duration: A stretch can last from 1 to 15 minutes.
    no_end_to_remind_at: For a reminder at the end, say how long it lasts.
    fine: "Good to hear. When you're ready, say: {sentence}."
    already_longest: That is as long as it can be.
    extend_rest_for: "Quiet for {duration} more."
    rest_open_ended: Quiet until you end it.
    rest_in: "{area} it is. Rest up."
    rest_in_open_ended: "{area} it is. Quiet until you end it."
    check_on_me: "I'll check on you around {time}."
    stop_sips: ["Okay. No more water reminders this time.", Okay.]
    no_check_in: "I won't be able to check on you before quiet time ends."
    medical_question: "I can't give medical advice. Check with a clinician."
    clear_calendar: Want me to read your calendar so you can cancel things?
    no_calendar: No calendar is set up for you in Respite.
    calendar_failed: "I couldn't read your calendar."
    calendar_empty: Nothing else is on your calendar today.
    calendar: "Left today: {events}."
    calendar_partial: "Left today: {events}. I couldn't read every calendar."
    event: "{title} at {time}"
    event_now: "{title}, now"
    event_all_day: "{title}, all day"
    stop_quiet_hours: Quiet hours are off.
    quiet_for: "Quiet for {duration}."
    quiet_until: "Quiet until {time}."
    # These follow the reply to a work state.
    lasting_for: "That's for {duration}."
    lasting_until: "That's until {time}."
    state_focus: ["Okay. Fewer reminders while you focus.", Okay.]
    state_meeting: ["Okay. Reminders will wait.", Okay.]
    state_study: ["Okay. Reminders are set for studying.", Okay.]
    state_casual: ["Okay. Reminders will be gentle.", Okay.]
    state_normal: ["Okay. Back to the usual reminders.", Okay.]
    state_auto: ["Okay. I'll follow your sensors.", Okay.]
    set_profile: ["Switched to the {profile} profile.", Okay.]
    pause_reminders: [Reminders are paused until you resume them., Paused.]
    pause_reminders_for: ["Reminders are paused for {duration}.", "Paused for {duration}."]
    pause_reminders_until: ["Reminders are paused until {time}.", "Paused until {time}."]
    resume_reminders: [Reminders are back on., Okay.]
    day_off: [No more reminders today., Okay.]
    snooze_for: "I'll remind you in {duration}."
    snooze_until: "I'll remind you at {time}."
    no_reminder_for: "No reminder for at least {duration}."
    no_reminder_until: "No reminder before {time}."
    snooze_while_off: "Reminders are off for now, so none will come. You can say: resume reminders."
    snooze_while_quiet: No reminders come during quiet hours.
    snooze_off_hours: No reminders come outside work hours.
    log_break: ["Noted. The count starts again.", Noted.]
    sitting_time: ["You've been sitting for {duration}.", "{duration}."]
    assumed_time: ["I can't see your desk. My count is at {duration}.", "My count: {duration}."]
    just_sat_down: [You sat down less than a minute ago., Under a minute.]
    not_sitting: ["I'm not counting a sit right now.", Not counting.]
    who: "Who is this for? Add your name, like this: {sentence}."
    who_by_name: "Who is this for? Give their name."
    timed: "{sentence} for {duration}"
    ended: "{sentence} until {time}"
    untimed: "{sentence} until further notice"
    placed: "{sentence} in {area}"
    named: "this is {name}, {sentence}"
    unknown_person: "I don't know anyone by that name."
    unknown_routine: "You have no stretch by that name."
    unknown_area: "I don't know an area called {area}."
    unclear_area: "More than one area is called {area}. Use a name that only one has."
    two_lengths: "It can last for a set time or until you end it, but not both."
    not_allowed: "You can't do that for {name}."
    bad_duration: "That length of time won't work. The most is {duration}."
    nobody: "I can't tell who this is for."
  words:
    profiles: {balanced: balanced, focus: focus, study: study, gentle: gentle, custom: custom}
    # One, then many.
    days: ["{count} day", "{count} days"]
    hours: ["{count} hour", "{count} hours"]
    minutes: ["{count} minute", "{count} minutes"]
    seconds: ["{count} second", "{count} seconds"]
    between_units: " "
    between_events: "; "
    # A time today, tomorrow, and on a later day.
    days_ahead: ["{time}", "{time} tomorrow", "{time} on {weekday}"]
    weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    time: "{hour}:{minute:02}"
    time_on_the_hour: "{hour}:00"
