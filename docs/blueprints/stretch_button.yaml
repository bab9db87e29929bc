blueprint:
  name: "Respite: a button starts a stretch"
  description: Starts a stretch break when a button is pressed.
  domain: automation
  input:
    people:
      name: People
      description: Their Respite devices. Left empty, it is the person who was set up first.
      default: {}
      selector:
        target:
          entity:
            integration: respite
    button:
      name: Button
      description: A remote's event entity, a button helper, or a sensor that is on while pressed.
      selector:
        entity:
          filter:
            domain: [event, input_button, binary_sensor]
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
  person: !input person

triggers:
  # A button that comes back online shows its last press again. That is no new press.
  - trigger: state
    entity_id: !input button
    not_from: unavailable
    not_to: [unavailable, unknown, "off"]

conditions:
  - condition: template
    value_template: "{{ trigger.from_state is not none and trigger.to_state is not none }}"
  - and: !input only_if

actions:
  - action: respite.start_stretch
    target: !input people
    data:
      config_entry_id: "{{ person or none }}"

mode: single
max_exceeded: silent
