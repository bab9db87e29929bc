blueprint:
  name: "Respite: a button starts a stretch"
  description: Starts a stretch break when a button is pressed.
  domain: automation
  input:
    person:
      name: Person
      selector:
        config_entry:
          integration: respite
    button:
      name: Button
      description: A remote's event entity, a button helper, or a sensor that is on while pressed.
      selector:
        entity:
          filter:
            domain: [event, input_button, binary_sensor]

triggers:
  # A button that comes back online shows its last press again. That is no new press.
  - trigger: state
    entity_id: !input button
    not_from: unavailable
    not_to: [unavailable, unknown, "off"]

conditions:
  - condition: template
    value_template: "{{ trigger.from_state is not none and trigger.to_state is not none }}"

actions:
  - action: respite.start_stretch
    data:
      config_entry_id: !input person

mode: single
max_exceeded: silent
