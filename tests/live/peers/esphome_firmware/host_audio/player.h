// A player that keeps its music apart from announcements, as ESPHome's `speaker` does.
//
// Music is only an address. An announcement is fetched and decoded by ffmpeg into
// <number>.raw, and lasts as long as its sound would. All that happens is printed, one
// JSON object to a line.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <deque>
#include <string>

#include "esphome/components/media_player/media_player.h"
#include "esphome/core/component.h"

namespace esphome::host_audio {

class Player : public media_player::MediaPlayer, public Component {
 public:
  void setup() override;
  void loop() override;
  media_player::MediaPlayerTraits get_traits() override;

 protected:
  void control(const media_player::MediaPlayerCall &call) override;

  void obey_(media_player::MediaPlayerCommand command);
  void announce_(const std::string &url, bool enqueue);
  void begin_clip_(const std::string &url);
  void follow_clip_();
  void end_clip_(const char *outcome);
  void record_(const char *event, const std::string &detail = "") const;
  media_player::MediaPlayerState music_state_() const;

  std::string music_;
  bool paused_{false};
  bool resumes_after_clip_{false};
  std::deque<std::string> waiting_clips_;
  int clips_begun_{0};
  // The file of the clip that is playing, if one is.
  std::string clip_;
  uint32_t clip_began_{0};
  pid_t decoder_{0};
};

}  // namespace esphome::host_audio
