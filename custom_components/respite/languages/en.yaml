# What Respite says and shows in English.
#
# Every language has the same `lines` and `cues`, with the same placeholders.
# Reminders are written for each language by itself, so the lists need not match.

lines:
  opening_standing: Standing for five minutes. Ready?
  opening_seated: A seated stretch for five minutes. Ready?
  opening_quick: Stretching for two minutes. Ready?
  opening_custom: Time for your stretch. Ready?
  stretch_finished: Back to it.
  stretch_stopped: Okay.
  stretch_title: Stretch break
  reminder_title: Time for a break
  announcement_title: Announcement
  button_stretch: Stretch now
  button_snooze: Snooze 10 min
  button_done: Done
  rest_started: Got it. Rest up.
  rest_stopped: Okay. Back to normal.
  sip: Sip some water.
  check_in: How are you feeling?
  # Anyone in the home can read the recap, so it never says why it is quiet.
  recap_title: Quiet time
  recap_lights_one: "{count} light dimmed to {percent}%."
  recap_lights_other: "{count} lights dimmed to {percent}%."
  recap_players_one: "Volume lowered on {count} player."
  recap_players_other: "Volume lowered on {count} players."
  recap_cap: "Volume limited to {percent}%."
  recap_speech_rate: Speech slowed a little.
  recap_quiet: "Quiet hours until {time}."
  recap_next_sip: "Next water reminder at {time}."
  recap_missed_sip: "The water reminder at {time} was silent."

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
    - "Your time in this spot, in minutes, is {minutes}."
    - "Minute {minutes} has just gone by. There's room for a pause."
    - "Your {minutes}-minute spell at the desk could end with a stretch."
    - "We're at minute {minutes}. A guided stretch is ready if you'd like one."
    - "Minutes since you settled in: {minutes}."
    - It's about the time you chose for a break.
    - The count keeps running until you take a break.
    - A break can be short and still count.
    - text: "It's minute {minutes} in your seat. You could stand for a bit."
      seated: "It's minute {minutes} in one place. You could shift position."
    - text: "The timer shows minute {minutes}. A walk would reset it."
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
