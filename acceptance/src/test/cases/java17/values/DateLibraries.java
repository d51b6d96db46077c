package values;

import cn.hutool.core.date.DatePattern;
import cn.hutool.core.date.DateUtil;
import cn.hutool.core.util.IdUtil;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import java.text.DateFormat;
import java.time.Instant;
import java.util.Calendar;
import java.util.Date;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.time.DateFormatUtils;
import org.apache.commons.lang3.time.DateUtils;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.joda.time.DateTime;
import shop.Order;
import shop.Till;

/** Each library has its own ways to cut a time down to its date, and its own fresh values. */
class DateLibraries {
  @Retry
  void hutoolsDay(Order order) {
    Till.charge(order, order.id() + DateUtil.format(new Date(), DatePattern.PURE_DATE_PATTERN));
  }

  @Retry
  void hutoolsMonth(Order order) {
    Till.charge(order, order.id() + DateUtil.beginOfMonth(DateUtil.date()).getTime());
  }

  @Retry
  void hutoolsTime(Order order) {
    String time = DateUtil.format(DateUtil.date(), "yyyyMMddHHmmss"); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + time);
  }

  @Retry
  void jodasDay(Order order) {
    Till.charge(order, order.id() + DateTime.now().toString("yyyyMMdd"));
  }

  @Retry
  void jodasTime(Order order) {
    String time = DateTime.now().toString("yyyyMMddHHmm"); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + time);
  }

  @Retry
  void anyHelperWithADatesPattern(Order order) {
    Till.charge(order, order.id() + DateFormatUtils.formatUTC(new Date(), "yyyy-MM-dd"));
  }

  @Retry
  void truncatedToADay(Order order) {
    Till.charge(order, order.id() + DateUtils.truncate(new Date(), Calendar.DATE).getTime());
  }

  @Retry
  void truncatedToASecond(Order order) {
    Date time = DateUtils.truncate(new Date(), Calendar.SECOND); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + time.getTime());
  }

  @Retry
  void aLocalDateFormat(Order order) {
    Till.charge(order, order.id() + DateFormat.getDateInstance().format(new Date()));
  }

  @Retry
  void wholeDays(Order order) {
    Till.charge(order, order.id() + Math.floorDiv(System.currentTimeMillis(), 86_400_000L));
  }

  @Retry
  void cutBeforeTheTime(Order order) {
    Till.charge(order, order.id() + StringUtils.substringBefore(Instant.now().toString(), "T"));
  }

  @Retry
  void cutAfterTheSeconds(Order order) {
    String time = StringUtils.left(Instant.now().toString(), 19); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + time);
  }

  @Retry
  void aSnowflake(Order order) {
    Till.charge(order, IdUtil.getSnowflake(1, 1).nextIdStr()); // expect: UnstableKeyInRetry
  }

  @Retry
  void aMappersId(Order order) {
    Till.charge(order, IdWorker.getIdStr()); // expect: UnstableKeyInRetry
  }
}
