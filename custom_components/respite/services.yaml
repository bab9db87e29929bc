start_stretch:
  target: &target
    entity:
      integration: respite
  fields:
    routine:
      selector:
        select:
          translation_key: stretch_routine
          custom_value: true
          options: [standing, seated, quick, mixed]
    cues:
      example: '[{"text": "Roll your shoulders.", "seconds": 30}]'
      selector:
        object:
          multiple: true
          label_field: text
          description_field: seconds
          translation_key: cues
          fields:
            text:
              selector:
                text:
            exercise:
              selector:
                text:
            seconds:
              selector:
                number:
                  min: 5
                  max: 600
                  unit_of_measurement: s
                  mode: box
    body_areas:
      selector:
        select:
          translation_key: body_areas
          multiple: true
          options: [eyes, neck, shoulders, back, wrists, hips, legs]
    duration:
      selector:
        duration:
    speaker: &speaker
      selector:
        entity:
          filter:
            domain: [media_player, assist_satellite]
    person: &person
      example: Aki
      selector:
        text:
    config_entry_id: &entry
      selector:
        config_entry:
          integration: respite

stop_stretch: &person_only
  target: *target
  fields:
    person: *person
    config_entry_id: *entry

skip_cue: *person_only

pause_stretch: *person_only

resume_stretch: *person_only

repeat_cue: *person_only

avoid_exercise: *person_only

start_rest:
  target: *target
  fields:
    duration: &duration
      selector:
        duration:
          enable_second: false
    until: &until
      example: '"17:30"'
      selector:
        time:
    open_ended: &open_ended
      selector:
        boolean:
    areas:
      selector:
        area:
          multiple: true
    room:
      selector:
        area:
    speaker: *speaker
    person: *person
    config_entry_id: *entry

stop_rest: *person_only

extend_rest:
  target: *target
  fields:
    duration: *duration
    until: *until
    open_ended: *open_ended
    person: *person
    config_entry_id: *entry

check_on_me: *person_only

stop_sips: *person_only

send_sips:
  target: *target
  fields:
    phone:
      example: mobile_app_pixel
      selector:
        text:
    person: *person
    config_entry_id: *entry

start_nap: &for_a_while
  target: *target
  fields:
    duration: *duration
    until: *until
    person: *person
    config_entry_id: *entry

stop_nap: *person_only

start_quiet_hours: *for_a_while

stop_quiet_hours: *person_only

announce:
  target: *target
  fields:
    message:
      required: true
      example: The washing machine has finished.
      selector:
        text:
          multiline: true
    urgent:
      default: false
      selector:
        boolean:
    speaker: *speaker
    person: *person
    config_entry_id: *entry

set_work_state:
  target: *target
  fields:
    state:
      required: true
      selector:
        select:
          translation_key: work_state
          options: [auto, normal, focus, meeting, study, casual]
    duration: *duration
    until: *until
    remind_at_end:
      selector:
        boolean:
    person: *person
    config_entry_id: *entry

set_profile:
  target: *target
  fields:
    profile:
      required: true
      selector:
        select:
          translation_key: profile
          options: [balanced, focus, study, gentle, custom]
    person: *person
    config_entry_id: *entry

pause_reminders:
  target: *target
  fields:
    duration:
      selector:
        duration:
          enable_day: true
          enable_second: false
    until: *until
    person: *person
    config_entry_id: *entry

resume_reminders: *person_only

day_off: *person_only

snooze: *for_a_while

dismiss_reminder: *person_only

log_break: *person_only

mark_breakpoint: *person_only

get_status: *person_only

get_reminder_lines:
  target: *target
  fields:
    language:
      selector:
        # Its choices are filled in from the language files.
        language:
    category:
      selector:
        select:
          translation_key: category
          options:
            - minimal
            - friendly
            - action
            - cute
            - informative
            - firm
            - before_meeting
            - after_meeting
            - raise_desk
            - own
    count:
      selector:
        number:
          min: 1
          max: 1000
          mode: box
    person: *person
    config_entry_id: *entry
