blueprint:
  name: "Respite: a light pulses on a reminder"
  description: >-
    Slowly pulses a light at each sit reminder, for people who cannot hear it, and
    leaves the light as it was.
  domain: automation
  input:
    person:
      name: Person
      selector:
        config_entry:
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

variables:
  light: !input light

triggers:
  - trigger: event
    event_type: respite_event
    event_data:
      config_entry_id: !input person
      type: reminder

conditions:
  - condition: state
    entity_id: !input light
    state: ["on", "off"]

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
