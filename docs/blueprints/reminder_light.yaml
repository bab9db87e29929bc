blueprint:
  name: "Respite: a light pulses on a reminder"
  description: >-
    Slowly pulses a light at each sit reminder, for people who cannot hear it, and
    leaves the light as it was.
  domain: automation
  input:
    devices:
      name: People
      description: Left empty, the light pulses for everyone.
      default: []
      selector:
        device:
          multiple: true
          filter:
            integration: respite
    light:
      name: Light
      description: One lamp in their sight. A group would end with all its members on.
      selector:
        entity:
          filter:
            domain: light
    pulses:
      name: Pulses
      description: Each takes two seconds.
      default: 3
      selector:
        number:
          min: 1
          max: 10
    levels:
      name: Levels
      description: Left empty, the light pulses at every level.
      default: []
      selector:
        select:
          multiple: true
          options:
            - { value: soft, label: Soft }
            - { value: standard, label: Standard }
            - { value: firm, label: Firm }
    only_if:
      name: Only if
      description: Such as the conditions of a person's device, like "Is sitting at the desk".
      default: []
      selector:
        condition:
    by_entry:
      name: Person by entry
      description: An older way to choose a person, who counts as well as any above.
      collapsed: true
      input:
        person:
          name: Entry
          default: ""
          selector:
            config_entry:
              integration: respite

variables:
  devices: !input devices
  levels: !input levels
  light: !input light
  person: !input person

triggers:
  # A device trigger would not load in an automation that gives only an entry.
  - trigger: event
    event_type: respite_event
    event_data:
      type: reminder

conditions:
  - condition: template
    value_template: >-
      {{ not (devices or person)
         or trigger.event.data.device_id in devices
         or trigger.event.data.config_entry_id == person }}
  - condition: template
    value_template: "{{ not levels or trigger.event.data.level in levels }}"
  - condition: state
    entity_id: !input light
    state: ["on", "off"]
  - and: !input only_if

actions:
  # Not a toggle, which goes wrong on a light that is slow to report.
  - variables:
      was_on: "{{ is_state(light, 'on') }}"
  - repeat:
      count: !input pulses
      sequence:
        - action: "light.turn_{{ 'off' if was_on else 'on' }}"
          target:
            entity_id: !input light
        - delay: 1
        - action: "light.turn_{{ 'on' if was_on else 'off' }}"
          target:
            entity_id: !input light
        - delay: 1

mode: single
max_exceeded: silent
